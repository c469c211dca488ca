import { Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Chart } from '../../../machines/chart';
import { ChartView } from '../chart/ChartView';
import { createDrawing } from '../chart/drawing';
import type { ReadyMade } from '../chart/layouts';
import type { Lights } from '../chart/lighting';
import type { Picking } from '../chart/picking';
import { createLength } from './element-length';
import { FocusView } from '../focus/FocusView';
import { MiniMap } from '../focus/MiniMap';
import { changePreferences, prefer, preferences } from '../preferences';
import type { SendResult } from '../send/sending';
import { Splitter } from './Splitter';
import styles from './Workspace.module.css';

/** From this width, in pixels, the whole chart stands beside the focus view and the panels. */
const WIDE = 900;
const USUAL_SHARE = 42;

export interface WorkspaceProps {
  readonly chart: Chart;
  readonly lights: Lights;
  readonly picking: Picking;
  readonly readyMade?: ReadyMade;
  readonly isChartAlone: boolean;
  /** Whether a click has just asked for a panel, which must then not be squeezed away. */
  readonly isPanelWanted?: boolean;
  /** Whether the chart jumps to its place, as it does in the past. */
  readonly isStill: boolean;
  /** What came of the last event that was sent from here. */
  readonly result?: SendResult;
  readonly actors: JSX.Element;
  /** It takes the place of the focus view. */
  readonly ending?: JSX.Element;
  readonly hasEnded?: boolean;
  /** The panels. */
  readonly children: JSX.Element;
}

/** Shares the inspector's room between the two views of the chart and the panels. */
export function Workspace(props: WorkspaceProps): JSX.Element {
  const [width, measure] = createLength('width');
  const isWide = (): boolean => width() >= WIDE;
  const drawing = createDrawing(
    () => props.chart,
    untrack(() => props.readyMade),
  );
  const size = (): string => (isWide() ? 'panelsWidth' : 'panelsHeight');
  const share = (): number => preferences().sizes[size()] ?? USUAL_SHARE;
  const showsWhole = (): boolean => isWide() || (preferences().view === 'whole' && !props.hasEnded);
  const showsFocus = (): boolean => (isWide() ? !props.isChartAlone : !showsWhole());

  return (
    <div ref={measure} class={styles.room}>
      <div
        class={styles.workspace}
        style={{ '--share': `${share()}%` }}
        data-wide={isWide() ? '' : undefined}
        data-alone={props.isChartAlone ? '' : undefined}
        data-sized={props.isPanelWanted || size() in preferences().sizes ? '' : undefined}
      >
        <div class={styles.actors}>{props.actors}</div>
        <Show when={showsWhole()}>
          <div class={styles.whole} data-motion={props.isStill ? 'reduced' : undefined}>
            <ChartView
              drawing={drawing}
              lights={props.lights}
              picking={props.picking}
              onFocus={isWide() ? undefined : () => changePreferences({ view: 'focus' })}
            />
          </div>
        </Show>
        <Show when={showsFocus()}>
          <div class={styles.focus}>
            <div class={styles.ways}>
              <Show when={!props.hasEnded} fallback={props.ending}>
                <FocusView chart={props.chart} lights={props.lights} picking={props.picking} />
              </Show>
            </div>
            <Show when={!isWide()}>
              <MiniMap
                drawing={drawing.latest()}
                lights={props.lights}
                onOpen={() => changePreferences({ view: 'whole' })}
              />
            </Show>
          </div>
        </Show>
        <Splitter
          label="Size of the panels"
          isSideBySide={isWide()}
          share={share()}
          onResize={(next) => prefer('sizes', size(), next)}
        />
        <div class={styles.panels}>{props.children}</div>
        <div class={styles.result} role="status" aria-label="Result">
          <Show when={props.result}>
            {(result) => <p data-refused={result().isSent ? undefined : ''}>{result().words}</p>}
          </Show>
        </div>
      </div>
    </div>
  );
}
