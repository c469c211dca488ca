import { StateMachine } from 'xstate';
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { transitionId } from '../kit';
import type { Example } from '../kit';
import type { Chart, ChartState, ChartTransition } from './chart';
import { INLINE, nameOf } from './names';

const namesOf = (actions: unknown): string[] => [actions ?? []].flat().map(nameOf);

function invokedMachine(node: AnyStateNode, source: unknown): AnyStateMachine | undefined {
  const logic: unknown =
    typeof source === 'string' ? node.machine.implementations.actors[source] : source;
  return logic instanceof StateMachine ? logic : undefined;
}

function nodesIn(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values(node.states).flatMap(nodesIn)];
}

function readState(node: AnyStateNode): ChartState {
  return {
    id: node.id,
    key: node.key,
    parent: node.parent?.id ?? null,
    kind: node.type,
    description: node.description ?? '',
    isInitial: node.parent?.type === 'compound' && node.parent.initial.target.includes(node),
    // The node's own lists also hold the timers that `after` adds, so these are from its config.
    entry: namesOf(node.config.entry),
    exit: namesOf(node.config.exit),
    invokes: node.invoke.map(({ id, src }) => ({
      id,
      source: typeof src === 'string' ? src : INLINE,
      chart: invokedMachine(node, src)?.id ?? null,
    })),
    children: Object.values(node.states).map(readState),
  };
}

function readTrigger({
  source,
  eventType,
}: AnyTransitionDefinition): Pick<ChartTransition, 'kind' | 'trigger'> {
  if (eventType === '') {
    return { kind: 'always', trigger: 'always' };
  }
  const delay = source.after.find((delayed) => delayed.eventType === eventType)?.delay;
  if (delay !== undefined) {
    return { kind: 'after', trigger: `after ${typeof delay === 'number' ? `${delay} ms` : delay}` };
  }
  if (eventType === `xstate.done.state.${source.id}`) {
    return { kind: 'done', trigger: 'done' };
  }
  for (const { id, src } of source.invoke) {
    for (const kind of ['done', 'error'] as const) {
      if (eventType === `xstate.${kind}.actor.${id}`) {
        return { kind, trigger: `${kind}: ${typeof src === 'string' ? src : id}` };
      }
    }
  }
  return { kind: 'event', trigger: eventType };
}

function readTransitions(node: AnyStateNode): ChartTransition[] {
  const groups: AnyTransitionDefinition[][] = [node.always ?? [], ...node.transitions.values()];
  return groups.flatMap((group) =>
    group.map((transition, place) => ({
      id: transitionId(transition),
      source: node.id,
      targets: transition.target?.map(({ id }) => id) ?? [],
      eventType: transition.eventType,
      ...readTrigger(transition),
      guard: transition.guard ? nameOf(transition.guard) : null,
      isOtherwise: !transition.guard && place > 0,
      actions: namesOf(transition.actions),
      reenters: transition.reenter,
    })),
  );
}

const flatten = (state: ChartState): ChartState[] => [state, ...state.children.flatMap(flatten)];

/** Walks the state nodes, since `toDirectedGraph` leaves out `always`. */
export function readChart(machine: AnyStateMachine): Chart {
  const root = readState(machine.root);
  return {
    id: machine.id,
    root,
    states: Object.fromEntries(flatten(root).map((state) => [state.id, state])),
    transitions: nodesIn(machine.root).flatMap(readTransitions),
  };
}

/** A machine, and every machine that it invokes or can spawn, at any depth, each once. */
export function machinesIn(machine: AnyStateMachine): AnyStateMachine[] {
  const invoked = nodesIn(machine.root).flatMap((node) =>
    node.invoke.flatMap(({ src }) => invokedMachine(node, src) ?? []),
  );
  const named = Object.values(machine.implementations.actors).filter(
    (logic) => logic instanceof StateMachine,
  );
  const all = [machine, ...[...new Set([...invoked, ...named])].flatMap(machinesIn)];
  return all.filter(({ id }, place) => all.findIndex((other) => other.id === id) === place);
}

export function machinesOf({ sample, others = [] }: Example): AnyStateMachine[] {
  const roots = [...(sample ? [sample.game] : []), ...others];
  return roots.flatMap(({ machine }) => machinesIn(machine));
}
