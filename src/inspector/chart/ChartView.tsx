import { createResource, createSignal, Match, onCleanup, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { problemOf } from '../../../machines/kit';
import type { Chart } from '../../../machines/chart';
import { Loading } from '../../ui/Loading';
import { ProblemPanel } from '../../ui/ProblemPanel';
import { ChartDrawing } from './ChartDrawing';
import type { Drawing } from './ChartDrawing';
import styles from './ChartView.module.css';
import { drawingOf, holdWorker } from './layouts';
import type { Lights } from './lighting';

export interface ChartViewProps extends Lights {
  readonly chart: Chart;
  /** A state or a transition was clicked. */
  readonly onPick: (id: string) => void;
  readonly onOpenChart: (chartId: string) => void;
}

/** A machine's chart, lit by a match. It fills its parent. */
export function ChartView(props: ChartViewProps): JSX.Element {
  onCleanup(holdWorker());
  const [folds, setFolds] = createSignal<readonly string[]>([]);
  const [drawing, { refetch }] = createResource(
    () => ({
      chart: props.chart,
      folded: new Set(folds().filter((id) => id in props.chart.states)),
    }),
    async ({ chart, folded }): Promise<Drawing> => ({
      chart,
      folded,
      svg: await drawingOf(chart, folded),
    }),
  );

  function toggleFold(id: string): void {
    setFolds((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));
  }

  return (
    <div class={styles.view} aria-busy={drawing.loading}>
      <Switch fallback={<Loading label="Drawing the chart…" />}>
        <Match when={drawing.state === 'errored'}>
          <ProblemPanel
            title="The chart could not be drawn"
            problem={problemOf(drawing.error)}
            onRetry={() => void refetch()}
          />
        </Match>
        {/* The last drawing stays until the next is ready, and with it the keyboard's focus. */}
        <Match when={!drawing.error && drawing.latest}>
          {(shown) => (
            <ChartDrawing
              drawing={shown()}
              lights={props}
              onPick={props.onPick}
              onOpenChart={props.onOpenChart}
              onFold={toggleFold}
            />
          )}
        </Match>
      </Switch>
      <Show when={drawing.state === 'refreshing'}>
        <p class={styles.busy}>Drawing the chart…</p>
      </Show>
    </div>
  );
}
