import Expand from 'lucide-solid/icons/expand';
import X from 'lucide-solid/icons/x';
import { createMemo, createSignal, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { readChart } from '../../machines/chart';
import {
  breakpointOn,
  describeBreakpoint,
  lastChangeAt,
  markedBy,
  nextChangeAfter,
} from '../../machines/inspector';
import { actorsIn } from '../../machines/kit';
import type { Charts } from '../../machines/inspector';
import type { Match } from '../../machines/kit';
import { Button } from '../ui/Button';
import { Toggle } from '../ui/Toggle';
import { Actors } from './Actors';
import { ChartView } from './chart/ChartView';
import { connectInspector } from './connect';
import { createWidth } from './element-width';
import { checkBreakpoints, startInspectorFlow } from './flow';
import styles from './Inspector.module.css';
import { lightingOf } from './lighting';
import { Questions } from './Questions';
import { watchScreenFlows } from './screen-flows';
import { ScreenFlows } from './ScreenFlows';
import { SidePanels } from './SidePanels';
import type { Tab } from './SidePanels';
import { Splitter } from './Splitter';
import { Transport } from './Transport';

/** From this width, in pixels, the panels stand beside the chart and not under it. */
const WIDE = 860;

export interface InspectorProps {
  /** Read once. Another match needs another inspector. */
  readonly match: Match;
  /** The seat whose view is on the screen beside it. It is left out where there is no screen. */
  readonly seat?: number | null;
  readonly startChart?: string;
  readonly startTab?: Tab;
  readonly onClose?: () => void;
}

/** Everything here is read from the match's machines: the inspector knows no game. */
export function Inspector(props: InspectorProps): JSX.Element {
  const { match, startChart } = untrack(() => ({ ...props }));
  const inspected = connectInspector(match);
  const { log, snapshot, shown } = inspected;
  const flow = startInspectorFlow(match, inspected.latestTimeline);
  const screenFlows = watchScreenFlows((outcomes) => checkBreakpoints(flow, outcomes));
  const flowCharts = createMemo(() => screenFlows().map((each) => each.charts), [], {
    equals: (one, other) =>
      one.length === other.length && one.every((each, index) => each === other[index]),
  });
  const charts = createMemo((): Charts => Object.assign({}, ...flowCharts(), inspected.charts));
  const pin = (chart: string): void => flow.send({ type: 'PIN_CHART', chart });
  if (startChart) {
    pin(startChart);
  }

  const [width, measure] = createWidth(0);
  const [share, setShare] = createSignal(38);
  const [isChartAlone, setChartAlone] = createSignal(false);
  const [isCoverageOn, setCoverageOn] = createSignal(false);

  const chart = createMemo(() => {
    const innermost = actorsIn(snapshot()).findLast((actor) => actor.chart !== null)?.chart;
    const id = flow.snapshot().context.pinnedChart ?? innermost;
    return charts()[id ?? ''] ?? readChart(match.game.machine);
  });
  const shownFlow = createMemo(() =>
    chart().id in inspected.charts
      ? undefined
      : screenFlows().find((each) => chart().id in each.charts),
  );
  const lighting = createMemo(() => {
    const seen = shownFlow();
    return seen
      ? lightingOf(chart(), seen.snapshot, seen.outcomes)
      : lightingOf(chart(), snapshot(), inspected.causes());
  });
  const breakpoints = createMemo(() => flow.snapshot().context.breakpoints);
  const marked = createMemo(() => markedBy(chart(), breakpoints()));
  const earlier = (): number => lastChangeAt(log(), lastChangeAt(log(), shown()) - 1);

  function hit(): string | undefined {
    const breakpoint = flow.snapshot().context.hit;
    const itsChart = breakpoint && charts()[breakpoint.chart];
    return itsChart ? describeBreakpoint(itsChart, breakpoint) : undefined;
  }

  function step(): void {
    match.pause();
    match.step();
  }

  return (
    <section
      ref={measure}
      class={styles.inspector}
      aria-label="Inspector"
      tabindex={-1}
      data-beside-play
    >
      <div class={styles.head}>
        <h2>Inspector</h2>
        <Toggle label="Coverage" isOn={isCoverageOn()} onChange={setCoverageOn} />
        <Toggle
          label="Show secrets"
          isOn={flow.snapshot().matches({ secrets: 'shown' })}
          onChange={() => flow.send({ type: 'TOGGLE_SECRETS' })}
        />
        <Button
          look="quiet"
          icon={Expand}
          aria-label="Give the chart all the room"
          title="Give the chart all the room"
          aria-pressed={isChartAlone()}
          onClick={() => setChartAlone(!isChartAlone())}
        />
        <Show when={props.onClose}>
          <Button
            look="quiet"
            icon={X}
            aria-label="Close the inspector"
            onClick={() => props.onClose?.()}
          />
        </Show>
      </div>
      <Transport
        mode={inspected.mode()}
        shown={shown()}
        last={log().length - 1}
        canStep={inspected.canStep()}
        canGoBack={earlier() >= 0}
        hit={hit()}
        onPause={match.pause}
        onResume={match.resume}
        onStep={step}
        onBack={() => match.rewindTo(earlier())}
        onForward={() => match.rewindTo(nextChangeAfter(log(), shown()))}
        onScrub={match.rewindTo}
        onReturn={match.returnToPresent}
        onPlayOn={() => flow.send({ type: 'PLAY_ON' })}
      />
      <div class={styles.body} data-wide={width() >= WIDE ? '' : undefined}>
        <div class={styles.drawing}>
          <Actors
            charts={inspected.charts}
            snapshot={snapshot()}
            shownChart={chart().id}
            isFollowing={flow.snapshot().matches({ chart: 'following' })}
            onPick={pin}
            onFollow={() => flow.send({ type: 'FOLLOW' })}
          >
            <Show when={props.seat !== undefined}>
              <ScreenFlows flows={screenFlows()} shownChart={chart().id} onPick={pin} />
            </Show>
          </Actors>
          <div
            class={styles.chart}
            data-motion={inspected.mode() === 'rewound' ? 'reduced' : undefined}
          >
            <ChartView
              chart={chart()}
              {...lighting()}
              covered={isCoverageOn() && !shownFlow() ? inspected.timeline().covered : null}
              breakpoints={marked()}
              onPick={(id) =>
                flow.send({ type: 'TOGGLE_BREAKPOINT', breakpoint: breakpointOn(chart(), id) })
              }
              onOpenChart={pin}
            />
          </div>
        </div>
        <Show when={!isChartAlone()}>
          <Splitter
            label="Size of the panels"
            isSideBySide={width() >= WIDE}
            share={share()}
            onResize={setShare}
          />
          <div class={styles.side} style={{ 'flex-basis': `${share()}%` }}>
            <SidePanels
              match={match}
              seat={props.seat ?? null}
              inspected={inspected}
              flow={flow}
              charts={charts()}
              chart={chart()}
              shownFlow={shownFlow()}
              startTab={props.startTab}
            />
          </div>
        </Show>
      </div>
      <Questions
        flow={flow}
        laterMoves={(log().at(-1)?.snapshot.moveCount ?? 0) - snapshot().moveCount}
      />
    </section>
  );
}
