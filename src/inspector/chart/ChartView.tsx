import { Match, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { problemOf } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { Loading } from '../../ui/Loading';
import { ProblemPanel } from '../../ui/ProblemPanel';
import { ChartDrawing } from './ChartDrawing';
import styles from './ChartView.module.css';
import type { DrawingSource } from './drawing';
import type { Lights } from './lighting';
import type { Picking } from './picking';

export interface ChartViewProps {
  readonly drawing: DrawingSource;
  readonly lights: Lights;
  readonly picking: Picking;
  /** Goes back to the focus view, where there is no room for both. */
  readonly onFocus?: () => void;
}

/** A machine's whole chart. It fills its parent. */
export function ChartView(props: ChartViewProps): JSX.Element {
  return (
    <div class={styles.view} aria-busy={props.drawing.isBusy()}>
      <Switch fallback={<Loading label="Drawing the chart…" />}>
        <Match when={!props.drawing.isBusy() && props.drawing.error()}>
          <ProblemPanel
            title="The chart could not be drawn"
            problem={problemOf(props.drawing.error())}
            onRetry={props.drawing.retry}
          >
            <Show when={props.onFocus}>
              <Button onClick={props.onFocus}>Focus</Button>
            </Show>
          </ProblemPanel>
        </Match>
        <Match when={props.drawing.latest()}>
          {(shown) => (
            <ChartDrawing
              drawing={shown()}
              lights={props.lights}
              picking={props.picking}
              onFold={props.drawing.toggleFold}
              onFocus={props.onFocus}
            />
          )}
        </Match>
      </Switch>
      <Show when={props.drawing.isBusy() && props.drawing.latest()}>
        <p class={styles.busy}>Drawing the chart…</p>
      </Show>
    </div>
  );
}
