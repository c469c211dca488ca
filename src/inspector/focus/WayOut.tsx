import Check from 'lucide-solid/icons/check';
import CircleQuestionMark from 'lucide-solid/icons/circle-question-mark';
import Lock from 'lucide-solid/icons/lock';
import X from 'lucide-solid/icons/x';
import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { labelOf, pathOf } from '../../../machines/chart';
import type { Chart, ChartState, ChartTransition } from '../../../machines/chart';
import type { GuardVerdict } from '../../../machines/inspector';
import { BreakpointDot } from '../breakpoints/BreakpointDot';
import { VERDICT_WORDS } from '../chart/lighting';
import type { Picking } from '../chart/picking';
import styles from './Focus.module.css';
import { shortPathOf } from './ways-out';
import type { Focus } from './ways-out';

export interface WayOutProps {
  readonly chart: Chart;
  readonly transition: ChartTransition;
  readonly verdict?: GuardVerdict;
  readonly hasBreakpoint: boolean;
  readonly picking: Picking;
  /** With room, it says what its target is, and where that leads at once. */
  readonly fit: Focus['fit'];
}

const ICONS = { holds: Check, fails: X, event: CircleQuestionMark, secret: Lock, throws: X };

/** One transition, from left to right: its event, its guard, its actions and its target. */
export function WayOut(props: WayOutProps): JSX.Element {
  const id = (): string => props.transition.id;
  const actions = (): string => props.transition.actions.join(', ');
  const canSend = (): boolean => props.picking.canSend(id());
  const target = (): ChartState | undefined =>
    props.chart.states[props.transition.targets[0] ?? ''];
  const onward = (): ChartTransition[] =>
    props.chart.transitions.filter(
      ({ source, kind, targets }) =>
        source === target()?.id && kind === 'always' && targets.length > 0,
    );
  return (
    <li
      class={styles.way}
      data-way={id()}
      data-stays={props.transition.targets.length ? undefined : ''}
    >
      <Show when={props.picking.toggleBreakpoint}>
        {' '}
        <BreakpointDot
          place={labelOf(props.transition)}
          isSet={props.hasBreakpoint}
          onToggle={() => props.picking.toggleBreakpoint?.(id())}
        />
      </Show>
      <button
        type="button"
        class={styles.event}
        data-kind={props.transition.kind}
        data-sends={canSend() ? '' : undefined}
        aria-label={`${canSend() ? 'Send' : 'Show'} ${props.transition.trigger}`}
        title={canSend() ? 'Send this event' : 'Show its source'}
        onClick={() => props.picking.press(id())}
      >
        {props.transition.trigger}
      </button>
      <Show
        when={props.transition.guard}
        fallback={props.transition.isOtherwise && <span class={styles.guard}>[else]</span>}
      >
        {(guard) => (
          <button
            type="button"
            class={styles.guard}
            title={props.verdict && VERDICT_WORDS[props.verdict].long}
            onClick={() => props.picking.choose(id(), guard())}
          >
            [{guard()}]{' '}
            <Show when={props.verdict}>
              {(verdict) => (
                <span class={styles.verdict} data-verdict={verdict()}>
                  <Dynamic component={ICONS[verdict()]} aria-hidden="true" />
                  {VERDICT_WORDS[verdict()].short}
                </span>
              )}
            </Show>
          </button>
        )}
      </Show>
      <span class={styles.route}>
        <span class={styles.arrow}>
          <Show when={actions()}>
            <button
              type="button"
              class={styles.actions}
              title={`Runs ${actions()}`}
              onClick={() => props.picking.choose(id(), actions())}
            >
              / {actions()}
            </button>
          </Show>
        </span>
        <For each={props.transition.targets} fallback={<span class={styles.stays}>stays</span>}>
          {(target) => (
            <button
              type="button"
              class={styles.target}
              aria-label={`to ${pathOf(props.chart, target)}`}
              title={props.chart.states[target]?.description || undefined}
              onClick={() => props.picking.choose(target)}
            >
              {(props.fit === 'crowded' ? shortPathOf : pathOf)(props.chart, target)}
            </button>
          )}
        </For>
      </span>
      <Show when={props.fit === 'roomy' && (target()?.description || onward().length > 0)}>
        <p class={styles.beyond}>
          {target()?.description}
          <For each={onward()}>
            {({ guard, isOtherwise, targets: [next = ''] }) => (
              <span>
                <Show when={guard ?? isOtherwise} fallback="then">
                  <i>[{guard ?? 'else'}]</i>
                </Show>{' '}
                → {pathOf(props.chart, next)}
              </span>
            )}
          </For>
        </p>
      </Show>
    </li>
  );
}
