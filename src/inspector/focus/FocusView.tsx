import { createMemo, For, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { pathOf } from '../../../machines/chart';
import type { Chart } from '../../../machines/chart';
import { BreakpointDot } from '../breakpoints/BreakpointDot';
import type { Lights } from '../chart/lighting';
import type { Picking } from '../chart/picking';
import styles from './Focus.module.css';
import { WayOut } from './WayOut';
import { focusOn } from './ways-out';
import type { WaysOut } from './ways-out';

export interface FocusViewProps {
  readonly chart: Chart;
  readonly lights: Omit<Lights, 'covered'>;
  readonly picking: Picking;
}

/** The active states, and every way out of them, in words that are always large enough to read. */
export function FocusView(props: FocusViewProps): JSX.Element {
  let view: HTMLElement | undefined;
  const focus = createMemo(() => focusOn(props.chart, props.lights.active));
  const groups = (): readonly WaysOut[] => focus().groups;
  const description = (): string | undefined => {
    const innermost = groups().filter(({ isInnermost }) => isInnermost);
    const targets = props.chart.transitions.flatMap(({ id, targets }) =>
      props.lights.taken.has(id) ? targets : [],
    );
    const newest = innermost.find(({ state }) => targets.includes(state.id)) ?? innermost[0];
    return (newest?.state ?? props.chart.root).description;
  };

  function nameOf({ state, isInnermost }: WaysOut): string {
    const path = pathOf(props.chart, state.id);
    return isInnermost ? path : state.parent === null ? 'in any state' : `anywhere in ${path}`;
  }

  /** A button goes with the state that it leaves, and the focus must not fall into the game. */
  function keepFocus({ target }: MouseEvent): void {
    if (target instanceof Node && !target.isConnected) {
      view?.focus({ preventScroll: true });
    }
  }

  return (
    <section
      ref={(element) => (view = element)}
      class={styles.focus}
      aria-label="Active state"
      data-fit={focus().fit}
      tabindex={-1}
      onClick={keepFocus}
    >
      <div class={styles.head}>
        <h3>{props.chart.id}</h3> <span>{description()}</span>
      </div>
      <Index
        each={groups()}
        fallback={<p class={styles.idle}>It is not running at this moment.</p>}
      >
        {(group) => (
          <div class={styles.group} role="group" aria-label={nameOf(group())}>
            <div
              class={styles.state}
              data-active={group().isInnermost ? group().state.id : undefined}
            >
              <div class={styles.name}>
                <button
                  type="button"
                  title={group().state.description || undefined}
                  onClick={() => props.picking.choose(group().state.id)}
                >
                  <For each={nameOf(group()).split(/(?<=\.)/)}>
                    {(key) => (
                      <span class={styles.key}>
                        <For each={key.split(/(?<=[a-z])(?=[A-Z])/)}>
                          {(word) => (
                            <>
                              {word}
                              <wbr />
                            </>
                          )}
                        </For>
                      </span>
                    )}
                  </For>
                </button>
                <Show when={group().state.parent !== null && props.picking.toggleBreakpoint}>
                  <BreakpointDot
                    place={pathOf(props.chart, group().state.id)}
                    isSet={props.lights.breakpoints.has(group().state.id)}
                    onToggle={() => props.picking.toggleBreakpoint?.(group().state.id)}
                  />
                </Show>
              </div>
              <For each={group().state.invokes}>
                {({ source, chart }) => (
                  <button
                    type="button"
                    class={styles.invoke}
                    onClick={() =>
                      chart
                        ? props.picking.openChart(chart)
                        : props.picking.choose(group().state.id, source)
                    }
                  >
                    invoke {chart ?? source}
                  </button>
                )}
              </For>
            </div>
            <ul class={styles.ways}>
              <For
                each={group().transitions}
                fallback={
                  <li class={styles.none}>
                    {group().state.kind === 'final' ? 'A final state' : 'No way out of its own'}
                  </li>
                }
              >
                {(transition) => (
                  <WayOut
                    chart={props.chart}
                    transition={transition}
                    verdict={props.lights.verdicts.get(transition.id)}
                    hasBreakpoint={props.lights.breakpoints.has(transition.id)}
                    picking={props.picking}
                    fit={focus().fit}
                  />
                )}
              </For>
            </ul>
          </div>
        )}
      </Index>
    </section>
  );
}
