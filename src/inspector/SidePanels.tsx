import { createMemo, createSignal, Match as Case, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { actorsIn, coverSecrets } from '../../machines/kit';
import type { Chart, Match, Picture } from '../../machines/kit';
import { downloadRecord } from '../app/saves';
import { BreakpointList } from './BreakpointList';
import type { Inspected } from './connect';
import { ContextPanel } from './context/ContextPanel';
import { ExportPanel } from './ExportPanel';
import type { InspectorFlow } from './flow';
import { SendPanel } from './send/SendPanel';
import { Tabs } from './Tabs';
import { Timeline } from './timeline/Timeline';
import { wordsFor } from './timeline/words';

export const TABS = ['Timeline', 'Context', 'Send', 'Breakpoints', 'Export'] as const;
export type Tab = (typeof TABS)[number];

export interface SidePanelsProps {
  readonly match: Match;
  readonly inspected: Inspected;
  readonly flow: InspectorFlow;
  readonly chart: Chart;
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

  function contextIn(picture: Picture | undefined): unknown {
    const actor = picture && actorsIn(picture).find(({ chart }) => chart === props.chart.id);
    return actor && cover()(actor.context ?? {});
  }

  function chosenEvent(): string {
    const [first] = props.inspected.causes();
    return first ? wordsFor(first, cover()).event : 'the start';
  }

  const isRewound = (): boolean => props.inspected.mode() === 'rewound';

  const areMovesCovered = (): boolean =>
    !areSecretsShown() && (props.match.game.areMovesSecret?.(props.inspected.picture()) ?? false);

  function whyNoMove(): string {
    if (isRewound()) {
      return 'This is an earlier moment. Return to the present, or play on from here.';
    }
    if (areMovesCovered()) {
      return 'These moves would give away a hidden hand. Turn on Show secrets to list them.';
    }
    return props.inspected.picture().pause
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
            context={contextIn(props.inspected.picture())}
            before={contextIn(props.inspected.pictureBefore())}
            event={chosenEvent()}
          />
        </Case>
        <Case when={tab() === 'Send'}>
          <SendPanel
            moves={
              isRewound() || areMovesCovered()
                ? []
                : props.match.game.legalMoves(props.inspected.picture())
            }
            whyNone={whyNoMove()}
            cover={cover()}
            onSend={(move) => props.match.send(move, 'inspector')}
          />
        </Case>
        <Case when={tab() === 'Breakpoints'}>
          <BreakpointList
            charts={props.inspected.charts}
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
