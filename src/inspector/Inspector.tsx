import Expand from 'lucide-solid/icons/expand';
import X from 'lucide-solid/icons/x';
import { createEffect, createMemo, createSignal, on, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { coverSecrets, describeBreakpoint, panelsMachine } from '../../machines/inspector';
import type { Panel, SourceFile, Target } from '../../machines/inspector';
import { useFlow } from '../app/hosting/flows';
import { Button } from '../ui/Button';
import { Toggle } from '../ui/Toggle';
import { Actors } from './actors/Actors';
import type { ReadyMade } from './chart/layouts';
import { connectPicking } from './connection/connect-picking';
import { connectInspector } from './connection/connect';
import { endingOf } from './time/ending';
import { EndingPanel } from './time/EndingPanel';
import { ALL_SECRET, withoutSecrets } from './connection/events';
import type { SeenEvent } from './connection/events';
import { areSecretsShown, checkBreakpoints, startInspectorFlow } from './connection/flow';
import type { InspectorFlow, RecordFiles } from './connection/flow';
import styles from './Inspector.module.css';
import { Questions } from './Questions';
import { watchScreenFlows } from './connection/screen-flows';
import { ScreenFlows } from './actors/ScreenFlows';
import { createSending } from './send/sending';
import type { PanelsFlow } from './send/sending';
import { createShown } from './connection/shown';
import { SidePanels } from './layout/SidePanels';
import { Transport } from './time/Transport';
import { Workspace } from './layout/Workspace';

/** All but `seat` are read once. Another target needs another inspector. */
export interface InspectorProps {
  readonly target: Target;
  /** The seat whose view is on the screen beside it. It is left out where there is no game screen. */
  readonly seat?: number | null;
  /** The machine to draw first, where the run is about that one: it is over when that machine ends. */
  readonly subject?: string;
  readonly startPanel?: Panel;
  /** Whether the breakpoints are left out of what the device keeps. */
  readonly forgetsBreakpoints?: boolean;
  readonly records?: RecordFiles;
  readonly readyMade?: ReadyMade;
  readonly loadSources?: () => Promise<readonly SourceFile[]>;
  /** For a page that leads someone through the inspector. */
  readonly onFlows?: (flow: InspectorFlow, panels: PanelsFlow) => void;
  readonly onRestart?: () => void;
  readonly onClose?: () => void;
}

/** Everything here is read from the target's machines: the inspector knows no game. */
export function Inspector(props: InspectorProps): JSX.Element {
  const { target, subject, startPanel, forgetsBreakpoints, records, seat, onFlows } = untrack(
    () => ({
      ...props,
    }),
  );
  const inspected = connectInspector(target);
  const flow = startInspectorFlow(inspected, { records, keepsBreakpoints: !forgetsBreakpoints });
  const panels = useFlow(panelsMachine);
  const isOpen = createMemo(() => areSecretsShown(flow));
  function checkFlow(events: readonly SeenEvent[]): void {
    const secrets = untrack(isOpen) ? [] : ALL_SECRET;
    checkBreakpoints(flow, () => events.map((each) => withoutSecrets(each, secrets)));
  }
  const screenFlows = seat === undefined ? () => [] : watchScreenFlows(checkFlow);
  const shown = createShown(inspected, flow, screenFlows);
  const ending = createMemo(() => endingOf(inspected, subject));
  const hasEnded = createMemo(() => ending() !== undefined);
  const sending = createSending({
    inspected,
    shown,
    panels,
    hasEnded,
    seat: () => props.seat ?? null,
    areSecretsShown: isOpen,
  });
  const picking = connectPicking(shown, flow, panels, sending, target);
  const cover = (value: unknown): unknown => coverSecrets(value, isOpen() ? [] : target.secrets);

  const pin = (chart: string, actor?: string): void =>
    flow.send({ type: 'PIN_CHART', chart, actor });
  if (subject) {
    pin(subject);
  }
  // With no game screen there is nobody to keep a secret from.
  if (seat === undefined && target.secrets.length > 0) {
    flow.send({ type: 'TOGGLE_SECRETS' });
  }
  if (startPanel) {
    panels.send({ type: 'SHOW', panel: startPanel });
  }
  onFlows?.(flow, panels);
  const [isChartAlone, setChartAlone] = createSignal(false);
  // The subject's parent would otherwise go on without it.
  createEffect(on(hasEnded, (isOver) => isOver && target.match && queueMicrotask(target.pause)));
  createEffect(on(panels.snapshot, () => setChartAlone(false)));

  const [isCoverageOn, setCoverageOn] = createSignal(false);
  const lights = createMemo(() => ({
    ...shown.lights(),
    covered:
      isCoverageOn() && !shown.flow() ? inspected.timeline().coveredIn(shown.chart().id) : null,
  }));

  function hit(): string | undefined {
    const breakpoint = flow.snapshot().context.hit;
    const itsChart = breakpoint && shown.charts()[breakpoint.chart];
    return itsChart ? describeBreakpoint(itsChart, breakpoint) : undefined;
  }

  return (
    <section class={styles.inspector} aria-label="Inspector" tabindex={-1} data-beside-play>
      <div class={styles.head}>
        <h2>Inspector</h2>
        <Show when={!target.isRemote}>
          <Toggle label="Coverage" isOn={isCoverageOn()} onChange={setCoverageOn} />
        </Show>
        <Show when={!target.isRemote && (target.secrets.length > 0 || seat !== undefined)}>
          <Toggle
            label="Show secrets"
            isOn={isOpen()}
            onChange={() => flow.send({ type: 'TOGGLE_SECRETS' })}
          />
        </Show>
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
      <Show
        when={!target.isRemote}
        fallback={
          <p class={styles.remote}>
            <b>Live.</b> A room runs on its server, so it cannot be paused, rewound or uncovered
            from here.
          </p>
        }
      >
        <Transport
          inspected={inspected}
          cover={cover}
          hit={hit()}
          ending={ending()?.status}
          onPlayOn={target.match && (() => flow.send({ type: 'PLAY_ON' }))}
        />
      </Show>
      <Workspace
        chart={shown.chart()}
        lights={lights()}
        picking={picking}
        readyMade={props.readyMade}
        isChartAlone={isChartAlone()}
        isPanelWanted={
          panels.snapshot().context.panel === 'Source' || panels.snapshot().matches('composing')
        }
        isStill={inspected.mode() === 'rewound'}
        result={sending.result()}
        actors={
          <Actors
            charts={inspected.charts()}
            snapshot={inspected.snapshot()}
            shownChart={shown.chart().id}
            shownActor={shown.actor()?.id}
            isFollowing={flow.snapshot().matches({ chart: 'following' })}
            onPick={pin}
            onFollow={() => flow.send({ type: 'FOLLOW' })}
          >
            <Show when={seat !== undefined}>
              <ScreenFlows flows={screenFlows()} shownChart={shown.chart().id} onPick={pin} />
            </Show>
          </Actors>
        }
        ending={
          <Show when={ending()}>
            {(end) => <EndingPanel ending={end()} cover={cover} onRestart={props.onRestart} />}
          </Show>
        }
        hasEnded={hasEnded()}
      >
        <SidePanels
          inspected={inspected}
          flow={flow}
          panels={panels}
          shown={shown}
          sending={sending}
          records={records}
          readyMade={props.readyMade}
          loadSources={props.loadSources}
        />
      </Workspace>
      <Questions
        flow={flow}
        laterMoves={
          (inspected.log().at(-1)?.progress.moveCount ?? 0) - inspected.snapshot().moveCount
        }
      />
    </section>
  );
}
