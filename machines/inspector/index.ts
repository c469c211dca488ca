// Its charts
export { example } from './example';
export { inspectorMachine } from './inspector.machine';
export type { InspectorEvent } from './inspector.machine';
export { PANELS, panelsMachine } from './panels.machine';
export type { Panel } from './panels.machine';
export { runnerMachine } from './runner.machine';

// What it looks at
export { loneGame } from './gallery/lone-game';
export { openingOf } from './gallery/opening';
export { actorTarget } from './targets/actor-target';
export type { ActorTarget } from './targets/actor-target';
export { matchTarget } from './targets/match-target';
export { remoteTarget } from './targets/remote-target';
export type { RemoteChart } from './targets/remote-target';
export type { EventSender, Field, Target } from './targets/target';

// Reading a log
export {
  breakpointOn,
  describeBreakpoint,
  isAtSamePlace,
  isHitBy,
  isSameBreakpoint,
  markedBy,
} from './log/breakpoints';
export type { Breakpoint } from './log/breakpoints';
export { changesBetween } from './log/changes';
export { TESTS, valueAt, whyUnusable } from './log/conditions';
export type { Condition, EventInContext } from './log/conditions';
export { effectsOf, statesAt } from './log/effects';
export { withContexts } from './log/contexts';
export { COVERED, coverSecrets } from './log/secrets';
export { createTimelineReader, placeUpTo } from './log/timeline';
export type { Outcome, Timeline, TimelineEntry } from './log/timeline';
export { asTyped, entriesOf, isBranch, readTyped, UNREADABLE, withField } from './log/values';

// Reading a machine's code
export { judgeGuards } from './code/guards';
export type { GuardVerdict } from './code/guards';
export { findPart, implementationOf, missingIn, referencesIn } from './code/parts';
export type { Part, Reference } from './code/parts';
export { fieldsOfInput } from './code/payload';
export { excerptOf } from './code/excerpt';
export type { Excerpt } from './code/excerpt';
export type { SourceFile } from './code/syntax';
