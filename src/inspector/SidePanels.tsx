import { createMemo, createSignal, Match as Case, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { coverSecrets } from '../../machines/inspector';
import type { Charts } from '../../machines/inspector';
import { actorsIn } from '../../machines/kit';
import type { Chart } from '../../machines/chart';
import type { ActorSnapshot, Match } from '../../machines/kit';
import { downloadRecord } from '../app/records/download-record';
import { BreakpointList } from './BreakpointList';
import type { Inspected } from './connect';
import { ContextPanel } from './context/ContextPanel';
import { ExportPanel } from './ExportPanel';
import type { InspectorFlow } from './flow';
import type { SeenFlow } from './screen-flows';
import { senderFor } from './send/sender';
import type { InspectorSender } from './send/sender';
import { SendPanel } from './send/SendPanel';
import { Tabs } from '../ui/Tabs';
import { Timeline } from './timeline/Timeline';
import { wordsFor } from './timeline/words';

export const TABS = ['Timeline', 'Context', 'Send', 'Breakpoints', 'Export'] as const;
export type Tab = (typeof TABS)[number];

export interface SidePanelsProps {
  readonly match: Match;
  readonly seat: number | null;
  readonly inspected: Inspected;
  readonly flow: InspectorFlow;
  readonly charts: Charts;
  readonly chart: Chart;
  /** The flow of the screen that the chart belongs to, if it is not the game's. */
  readonly shownFlow?: SeenFlow;
  readonly startTab?: Tab;
}

export function SidePanels(props: SidePanelsProps): JSX.Element {
  const [picked, setPicked] = createSignal<Tab>();
  const tab = (): Tab => picked() ?? props.startTab ?? 'Timeline';
  const areSecretsShown = createMemo(() => props.flow.snapshot().matches({ secrets: 'shown' }));
  const cover = createMemo(() => {
    const secrets = areSecretsShown() ? [] : props.match.game.secrets;
    return (value: unknown): unknown => coverSecrets(value, secrets);
  });

  function contextIn(snapshot: ActorSnapshot | undefined): unknown {
    const actor = snapshot && actorsIn(snapshot).find(({ chart }) => chart === props.chart.id);
    const context = actor && (actor.context ?? {});
    // A flow lists no secrets, and may hold any: a list of answers, or cards that are being picked.
    return props.shownFlow && !areSecretsShown() ? coverSecrets(context, ['*']) : cover()(context);
  }

  function chosenEvent(): string {
    const [first] = props.inspected.causes();
    if (props.shownFlow) {
      return props.shownFlow.outcomes[0]?.effects?.transitions[0]?.trigger ?? 'the start';
    }
    return first ? wordsFor(first, cover()).event : 'the start';
  }

  const isRewound = (): boolean => props.inspected.mode() === 'rewound';

  const sender = (): InspectorSender =>
    senderFor(props.match, props.inspected.snapshot(), props.seat, areSecretsShown());

  function whyNoMove(): string {
    if (isRewound()) {
      return 'This is the past. Return to the present, or play on from here.';
    }
    if (sender().hasCoveredMoves) {
      return 'These moves would give away a hidden hand. Turn on Show secrets to list them.';
    }
    return props.inspected.snapshot().pause
      ? 'No move is legal until this pause is over. Step ends it.'
      : 'No move is legal now.';
  }

  return (
    <Tabs label="Panels" names={TABS} chosen={tab()} onChoose={setPicked}>
      <Switch>
        <Case when={tab() === 'Timeline'}>
          <Timeline
            entries={props.inspected.timeline().entries}
            parties={props.inspected.timeline().parties}
            shown={props.inspected.shown()}
            cover={cover()}
            onChoose={props.match.rewindTo}
          />
        </Case>
        <Case when={tab() === 'Context'}>
          <ContextPanel
            chart={props.chart.id}
            context={contextIn(
              props.shownFlow ? props.shownFlow.snapshot : props.inspected.snapshot(),
            )}
            before={contextIn(
              props.shownFlow ? props.shownFlow.before : props.inspected.snapshotBefore(),
            )}
            event={chosenEvent()}
          />
        </Case>
        <Case when={tab() === 'Send'}>
          <SendPanel
            moves={isRewound() ? [] : sender().moves}
            whyNone={whyNoMove()}
            cover={cover()}
            onSend={(move) => sender().send(move)}
          />
        </Case>
        <Case when={tab() === 'Breakpoints'}>
          <BreakpointList
            charts={props.charts}
            breakpoints={props.flow.snapshot().context.breakpoints}
            onToggle={(breakpoint) => props.flow.send({ type: 'TOGGLE_BREAKPOINT', breakpoint })}
          />
        </Case>
        <Case when={tab() === 'Export'}>
          <ExportPanel
            chart={props.chart}
            onSaveRecord={() => downloadRecord(props.match.record())}
            onOpenRecord={(file) => props.flow.send({ type: 'OPEN_RECORD', file })}
          />
        </Case>
      </Switch>
    </Tabs>
  );
}
