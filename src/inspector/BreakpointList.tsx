import X from 'lucide-solid/icons/x';
import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { breakpointOn, describeBreakpoint } from '../../machines/inspector';
import type { Chart } from '../../machines/chart';
import type { Breakpoint, Charts } from '../../machines/inspector';
import { Button } from '../ui/Button';
import panel from './panel.module.css';

export interface BreakpointListProps {
  readonly charts: Charts;
  readonly breakpoints: readonly Breakpoint[];
  readonly onToggle: (breakpoint: Breakpoint) => void;
}

/** Each state and event of a chart, by the words for a breakpoint on it. */
function choicesIn(chart: Chart): Map<string, Breakpoint> {
  const ids = [...Object.keys(chart.states), ...chart.transitions.map(({ id }) => id)];
  const breakpoints = ids.map((id) => breakpointOn(chart, id));
  return new Map(breakpoints.map((each) => [describeBreakpoint(chart, each), each]));
}

export function BreakpointList(props: BreakpointListProps): JSX.Element {
  let picker: HTMLSelectElement | undefined;

  function wordsFor(breakpoint: Breakpoint): string {
    const chart = props.charts[breakpoint.chart];
    return chart ? `${describeBreakpoint(chart, breakpoint)} (${chart.id})` : breakpoint.name;
  }

  function add(): void {
    const picked = Object.values(props.charts)
      .flatMap((chart) => [...choicesIn(chart).values()])
      .find((each) => wordsFor(each) === picker?.value);
    if (picked && !props.breakpoints.some((each) => wordsFor(each) === wordsFor(picked))) {
      props.onToggle(picked);
    }
  }

  function remove(breakpoint: Breakpoint): void {
    picker?.focus();
    props.onToggle(breakpoint);
  }

  return (
    <div class={panel.form}>
      <p class={panel.quiet}>
        Click a state or an arrow in the chart, and the match pauses when it gets there.
      </p>
      <div class={panel.row}>
        <select ref={(element) => (picker = element)} class={panel.input} aria-label="Stop at">
          <For each={Object.values(props.charts)}>
            {(chart) => (
              <optgroup label={chart.id}>
                <For each={[...choicesIn(chart)]}>
                  {([words, breakpoint]) => <option value={wordsFor(breakpoint)}>{words}</option>}
                </For>
              </optgroup>
            )}
          </For>
        </select>
        <Button onClick={add}>Add</Button>
      </div>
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
            </li>
          )}
        </For>
      </ul>
    </div>
  );
}
