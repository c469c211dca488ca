import { breakpointOn, isAtSamePlace, referencesIn } from '../../../machines/inspector';
import type { Target } from '../../../machines/inspector';
import type { Chart } from '../../../machines/chart';
import type { Picking } from '../chart/picking';
import type { InspectorFlow } from './flow';
import type { PanelsFlow, Sending } from '../send/sending';
import type { Shown } from './shown';

/** Clears every breakpoint on a state or a transition, or else sets a plain one. */
export function toggleBreakpointOn(flow: InspectorFlow, chart: Chart, id: string): void {
  const plain = breakpointOn(chart, id);
  const set = flow.snapshot().context.breakpoints.filter((each) => isAtSamePlace(each, plain));
  for (const breakpoint of set.length > 0 ? set : [plain]) {
    flow.send({ type: 'TOGGLE_BREAKPOINT', breakpoint });
  }
}

/** Connects the clicks on the shown chart to the inspector's flows. */
export function connectPicking(
  shown: Shown,
  flow: InspectorFlow,
  panels: PanelsFlow,
  sending: Sending,
  { match, isRemote }: Target,
): Picking {
  /** The event that would set a transition off, if it is one that a person may send now. */
  function sendableType(id: string): string | undefined {
    const transition = shown.chart().transitions.find((each) => each.id === id);
    if (
      !transition ||
      isRemote ||
      !shown.lights().active.has(transition.source) ||
      shown.flow() ||
      sending.whyClosed()
    ) {
      return undefined;
    }
    const { kind, eventType } = transition;
    // How an actor ends can be made up, unless it is a game's own child.
    const isStandIn = (): boolean =>
      /^xstate\.(done|error)\.actor\./.test(eventType) &&
      (!match || sending.sender().events.some((each) => Object(each).type === eventType));
    return kind === 'event' || isStandIn() ? eventType : undefined;
  }

  function choose(id: string, text = ''): void {
    const { id: chart } = shown.chart();
    const machine = shown.machineOf(chart);
    const words = text.split(/[\s,()[\]/]+/);
    const reference = (machine ? referencesIn(machine, id) : []).find(
      ({ name }) => words.includes(name) || (/\s/.test(name) && text.includes(name)),
    );
    panels.send({ type: 'CHOOSE', part: { chart, id, reference } });
  }

  return {
    choose,
    canSend: (id) => sendableType(id) !== undefined,
    press(id) {
      const type = sendableType(id);
      return type === undefined ? choose(id) : sending.offer(type);
    },
    toggleBreakpoint: isRemote ? undefined : (id) => toggleBreakpointOn(flow, shown.chart(), id),
    openChart: (chart) => flow.send({ type: 'PIN_CHART', chart }),
  };
}
