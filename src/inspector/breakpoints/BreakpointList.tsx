import X from 'lucide-solid/icons/x';
import { createMemo, createSignal, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Chart, Charts } from '../../../machines/chart';
import {
  breakpointOn,
  describeBreakpoint,
  isSameBreakpoint,
  whyUnusable,
} from '../../../machines/inspector';
import type { Breakpoint, Condition } from '../../../machines/inspector';
import { Button } from '../../ui/Button';
import panel from '../panel.module.css';
import styles from './Breakpoints.module.css';
import { ConditionFields } from './ConditionFields';

export interface BreakpointListProps {
  readonly charts: Charts;
  /** Its places come first. */
  readonly shownChart: string;
  readonly breakpoints: readonly Breakpoint[];
  /** A running machine's context, with its secrets covered. */
  readonly contextOf: (chart: string) => unknown;
  /** Why a condition could never hold, if that is so. */
  readonly whyNever: (breakpoint: Breakpoint) => string | undefined;
  readonly onToggle: (breakpoint: Breakpoint) => void;
}

/** Each state and event of a chart, by the words for a breakpoint on it. */
function placesIn(chart: Chart): Map<string, Breakpoint> {
  const ids = [...Object.keys(chart.states), ...chart.transitions.map(({ id }) => id)];
  const breakpoints = ids.map((id) => breakpointOn(chart, id));
  return new Map(breakpoints.map((each) => [describeBreakpoint(chart, each), each]));
}

export function BreakpointList(props: BreakpointListProps): JSX.Element {
  let picker: HTMLSelectElement | undefined;
  const [picked, setPicked] = createSignal<string>();
  const [condition, setCondition] = createSignal<Condition>();
  const [problem, setProblem] = createSignal<string>();

  function wordsFor(breakpoint: Breakpoint): string {
    const chart = props.charts[breakpoint.chart];
    return `${chart ? describeBreakpoint(chart, breakpoint) : breakpoint.name} (${breakpoint.chart})`;
  }

  function charts(): Chart[] {
    const shownChart = props.shownChart;
    const isShown = ({ id }: Chart): number => Number(id === shownChart);
    return Object.values(props.charts).sort((one, other) => isShown(other) - isShown(one));
  }

  const places = createMemo(() =>
    Object.values(props.charts).flatMap((chart) => [...placesIn(chart).values()]),
  );
  const place = createMemo(
    () =>
      places().find((each) => wordsFor(each) === picked()) ??
      places().find(({ chart }) => chart === props.shownChart),
  );

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const [where, when] = [place(), condition()];
    const breakpoint = where && { ...where, ...(when && { condition: when }) };
    setProblem(when && whyUnusable(when));
    if (
      breakpoint &&
      !problem() &&
      !props.breakpoints.some((each) => isSameBreakpoint(each, breakpoint))
    ) {
      props.onToggle(breakpoint);
    }
  }

  function remove(breakpoint: Breakpoint): void {
    picker?.focus();
    props.onToggle(breakpoint);
  }

  return (
    <form class={panel.form} onSubmit={add}>
      <div class={styles.row}>
        <select
          ref={(element) => (picker = element)}
          class={`${panel.input} ${styles.place}`}
          aria-label="Stop at"
          onChange={(event) => setPicked(event.currentTarget.value)}
        >
          <For each={charts()}>
            {(chart) => (
              <optgroup label={chart.id}>
                <For each={[...placesIn(chart)]}>
                  {([words, each]) => (
                    <option
                      value={wordsFor(each)}
                      selected={isSameBreakpoint(each, place() ?? each)}
                    >
                      {chart.id === props.shownChart ? words : wordsFor(each)}
                    </option>
                  )}
                </For>
              </optgroup>
            )}
          </For>
        </select>
        <Button type="submit">Add</Button>
      </div>
      <ConditionFields context={props.contextOf(place()?.chart ?? '')} onChange={setCondition} />
      <Show when={problem()}>
        <p class={styles.problem} role="alert">
          {problem()}
        </p>
      </Show>
      <ul class={panel.row} aria-label="Breakpoints">
        <For each={props.breakpoints}>
          {(breakpoint) => (
            <li class={panel.row}>
              <Button
                icon={X}
                aria-label={`Remove: ${wordsFor(breakpoint)}`}
                onClick={() => remove(breakpoint)}
              >
                {wordsFor(breakpoint)}
              </Button>
              <span class={styles.problem}>{props.whyNever(breakpoint)}</span>
            </li>
          )}
        </For>
      </ul>
      <Show when={props.breakpoints.length === 0}>
        <p class={panel.quiet}>The ring beside a state or an event on the chart sets one too.</p>
      </Show>
    </form>
  );
}
