import type { Meta, StoryObj } from '@storybook/html';
import { createMemo, createSignal, For, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { createActor } from 'xstate';
import type { AnyStateMachine, AnyStateNode, StateValue } from 'xstate';
import { machinesOf, nodesIn } from '../../machines/chart';
import { actorTarget } from '../../machines/inspector';
import type { Example } from '../../machines/kit';
import { Page } from '../../src/app/page/Page';
import { readyMadeDrawingOf } from '../../src/inspector/chart/ready-made';
import { Inspector } from '../../src/inspector/Inspector';
import { mount } from '../mount';

const folders = import.meta.glob<{ example?: Example }>('../../machines/*/index.ts', {
  eager: true,
});
const STATES = Object.values(folders)
  .flatMap(({ example = {} }) => machinesOf(example))
  .flatMap((machine) => nodesIn(machine.root))
  .filter(({ type }) => type === 'atomic' || type === 'final');

const childrenOf = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).filter(({ type }) => type !== 'history');

function mostWaysOut(node: AnyStateNode): number {
  const inner = childrenOf(node).map(mostWaysOut);
  const own = [...node.transitions.values(), node.always ?? []].flat().length;
  return (
    own +
    (node.type === 'parallel'
      ? inner.reduce((sum, count) => sum + count, 0)
      : Math.max(0, ...inner))
  );
}

/** A value in which `wanted` is active. Any region beside it is in its state with the most ways out. */
function valueWith(wanted: AnyStateNode, node: AnyStateNode): StateValue {
  const children = childrenOf(node).sort((one, other) => mostWaysOut(other) - mostWaysOut(one));
  const holder = children.find((child) => nodesIn(child).includes(wanted)) ?? children[0];
  const active = node.type === 'parallel' ? children : holder ? [holder] : [];
  return node.type === 'compound' && holder && childrenOf(holder).length === 0
    ? holder.key
    : Object.fromEntries(active.map((child) => [child.key, valueWith(wanted, child)]));
}

/** It is never started, and so rests even in a state that would be left at once. */
function heldIn(machine: AnyStateMachine, value: StateValue): ReturnType<typeof actorTarget> {
  const snapshot = {
    status: 'active' as const,
    output: undefined,
    error: undefined,
    value,
    context: {},
    children: {},
  };
  const target = actorTarget(createActor(machine, { snapshot }), { now: Date.now });
  onCleanup(target.stop);
  return target;
}

/** Any state of any of our machines, in the room that the inspector has beside a game. */
function AnyState(): JSX.Element {
  const [state, setState] = createSignal(STATES[0]);
  const target = createMemo(() => {
    const node = state();
    return node && heldIn(node.machine, valueWith(node, node.machine.root));
  });
  return (
    <Page title="Every state">
      <div style={{ display: 'grid', 'grid-template-columns': '58fr 42fr', height: '100%' }}>
        <select
          aria-label="State"
          style={{ 'place-self': 'center' }}
          onChange={(event) => setState(STATES[event.currentTarget.selectedIndex])}
        >
          <For each={STATES}>{({ id }) => <option>{id}</option>}</For>
        </select>
        <div style={{ contain: 'size' }}>
          <Show when={target()} keyed>
            {(held) => (
              <Inspector
                target={held}
                seat={null}
                readyMade={readyMadeDrawingOf}
                forgetsBreakpoints
              />
            )}
          </Show>
        </div>
      </div>
    </Page>
  );
}

export default { title: 'inspector/Inspector', render: mount(AnyState, 'stage') } satisfies Meta;

export const EveryState: StoryObj = {};
