import { createMemo, For, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { COVERED, coverSecrets, markedBy, PANELS, valueAt } from '../../../machines/inspector';
import type { Breakpoint, Panel, SourceFile } from '../../../machines/inspector';
import { actorsIn } from '../../../machines/kit';
import { Tabs } from '../../ui/Tabs';
import { BreakpointList } from '../breakpoints/BreakpointList';
import type { ReadyMade } from '../chart/layouts';
import { toggleBreakpointOn } from '../connection/connect-picking';
import type { Inspected } from '../connection/connect';
import { ContextPanel } from '../context/ContextPanel';
import { ExportPanel } from '../ExportPanel';
import { areSecretsShown } from '../connection/flow';
import type { InspectorFlow, RecordFiles } from '../connection/flow';
import { KeptPanel } from './KeptPanel';
import type { PanelsFlow, Sending } from '../send/sending';
import { SendPanel } from '../send/SendPanel';
import type { Shown } from '../connection/shown';
import { createViewChange } from '../connection/view-change';
import { SourcePanel } from '../source/SourcePanel';
import { Timeline } from '../timeline/Timeline';

const WATCHING_PANELS: readonly Panel[] = ['Timeline', 'Context', 'Source', 'Export'];

export interface SidePanelsProps {
  readonly inspected: Inspected;
  readonly flow: InspectorFlow;
  readonly panels: PanelsFlow;
  readonly shown: Shown;
  readonly sending: Sending;
  readonly records?: RecordFiles;
  readonly readyMade?: ReadyMade;
  readonly loadSources?: () => Promise<readonly SourceFile[]>;
}

export function SidePanels(props: SidePanelsProps): JSX.Element {
  const { isRemote } = untrack(() => props.inspected.target);
  const names = isRemote ? WATCHING_PANELS : PANELS;
  const viewChange = untrack(() => createViewChange(props.inspected, props.shown));
  const chosenPanel = createMemo(() => props.panels.snapshot().context.panel);
  const breakpoints = createMemo(() => props.flow.snapshot().context.breakpoints);
  const secrets = createMemo(
    () => (areSecretsShown(props.flow) ? [] : props.inspected.target.secrets),
    [],
    {
      equals: (one, other) => one.length === other.length,
    },
  );
  const cover = createMemo(() => {
    const paths = secrets();
    return (value: unknown): unknown => coverSecrets(value, paths);
  });

  function whyNoMove(): string {
    if (!props.inspected.target.match) {
      return 'This state takes no event.';
    }
    if (props.sending.sender().hasCoveredMoves) {
      return 'These moves would give away a hidden hand. Turn on Show secrets to list them.';
    }
    return props.inspected.snapshot().pause
      ? 'No move is legal until this pause is over. Step ends it.'
      : 'No move is legal now.';
  }

  const contextOf = (chart: string): unknown =>
    cover()(actorsIn(props.inspected.snapshot()).find((actor) => actor.chart === chart)?.context);

  function whyNever({ chart, condition }: Breakpoint): string | undefined {
    if (!condition || !(chart in props.shown.charts())) {
      return undefined;
    }
    const context = condition.of === 'context' ? contextOf(chart) : undefined;
    const found = valueAt(context, condition.field);
    if (chart in props.inspected.charts() ? found === COVERED : !areSecretsShown(props.flow)) {
      return 'That is a secret, so it stops only with Show secrets on.';
    }
    return context && found === undefined
      ? `The context has no ${condition.field} now.`
      : undefined;
  }

  const source = createMemo(
    () => {
      const { chosen } = props.panels.snapshot().context;
      const part = chosen ?? { chart: props.shown.chart().id, id: props.shown.chart().root.id };
      const [chart, machine] = [
        props.shown.charts()[part.chart],
        props.shown.machineOf(part.chart),
      ];
      return chart && machine && { chart, machine, part };
    },
    undefined,
    {
      equals: (one, other) =>
        one?.machine === other?.machine &&
        JSON.stringify(one?.part) === JSON.stringify(other?.part),
    },
  );

  const contents: Record<Panel, () => JSX.Element> = {
    Timeline: () => (
      <Timeline
        entries={props.inspected.timeline().entries}
        parties={props.inspected.timeline().parties}
        shown={props.inspected.shownEntry()}
        cover={cover()}
        onChoose={isRemote ? undefined : props.inspected.target.rewindTo}
      />
    ),
    Context: () => (
      <ContextPanel
        chart={props.shown.chart()}
        context={
          props.shown.actor() &&
          coverSecrets(props.shown.actor()?.context ?? {}, props.shown.secrets())
        }
        events={props.shown.hasContext() ? props.shown.events() : [viewChange()]}
        isView={!props.shown.hasContext()}
        hasSecrets={props.shown.secrets().length > 0}
      />
    ),
    Send: () => (
      <SendPanel
        sending={props.sending}
        whyNone={whyNoMove()}
        cover={cover()}
        composing={props.panels.snapshot().context.eventType}
        onSent={() => props.panels.send({ type: 'SENT' })}
        onCancel={() => props.panels.send({ type: 'CANCEL' })}
      />
    ),
    Source: () => (
      <Show when={source()}>
        {(found) => (
          <SourcePanel
            {...found()}
            hasBreakpoint={markedBy(found().chart, breakpoints()).has(found().part.id)}
            loadSources={props.loadSources}
            onChoose={(part) => props.panels.send({ type: 'CHOOSE', part })}
            onToggleBreakpoint={
              isRemote
                ? undefined
                : () => toggleBreakpointOn(props.flow, found().chart, found().part.id)
            }
          />
        )}
      </Show>
    ),
    Breakpoints: () => (
      <BreakpointList
        charts={props.shown.charts()}
        shownChart={props.shown.chart().id}
        breakpoints={breakpoints()}
        contextOf={contextOf}
        whyNever={whyNever}
        onToggle={(breakpoint) => props.flow.send({ type: 'TOGGLE_BREAKPOINT', breakpoint })}
      />
    ),
    Export: () => (
      <ExportPanel
        chart={props.shown.chart()}
        readyMade={props.readyMade}
        onSaveRecord={props.records?.save}
        onOpenRecord={(file) => props.flow.send({ type: 'OPEN_RECORD', file })}
      />
    ),
  };

  return (
    <Tabs
      label="Panels"
      names={names}
      chosen={chosenPanel()}
      onChoose={(name) => props.panels.send({ type: 'SHOW', panel: name })}
    >
      <For each={names}>
        {(name) => <KeptPanel isShown={chosenPanel() === name}>{contents[name]()}</KeptPanel>}
      </For>
    </Tabs>
  );
}
