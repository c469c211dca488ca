// Writing a game
export type { Game, GameInput, GameTypes, RecordedMove, Sender } from './game';
export { BOT_TIME_LIMIT, botTurn, paced, timedMove } from './host';
export type { BotTurn, Tempo, TimedMove } from './host';
export { actorsIn, childOf, hasTag, isIn, stateName, statePaths } from './picture';
export type { ActorPicture, Picture } from './picture';
export { createRandom, draw, MAX_SEED, seedFromText, seedState } from './random';
export type { Random, RandomState } from './random';
export { counted, listText } from './words';

// Running a match
export type { BotRequest, BotRunner } from './bot-desk';
export { createClock, realTime } from './clock';
export type { Ticker } from './clock';
export type { Verdict } from './gate';
export { createLobbyMachine } from './lobby.machine';
export { createMatch } from './match';
export type { Match, MatchMode, MatchOptions } from './match';
export type { Moment } from './run';

// Reading files and records
export {
  checkSize,
  ContentError,
  decodeText,
  describeIssues,
  errorOf,
  MEGABYTE,
  messageOf,
  parseJson,
  parseWith,
  problemOf,
} from './reading';
export type { Problem } from './reading';
export { gameOfRecord, MAX_RECORD_BYTES, newRecord, parseRecord } from './record';
export type { MatchRecord } from './record';
export { replay } from './replay';

// Keeping and watching records
export { filmOf, frameAfter } from './film';
export type { Film } from './film';
export { playbackMachine } from './playback.machine';
export { recordsMachine } from './records.machine';
export type { CheckedRecord, RecordsEvent } from './records.machine';

// Reading and drawing a chart
export type { LayoutEngine } from './chart/arrange';
export { fingerprintOf, labelOf, lineageOf, pathOf, shownAs } from './chart/chart';
export type { Chart, ChartState, ChartTransition } from './chart/chart';
export { drawMermaid } from './chart/draw-mermaid';
export { drawSvg } from './chart/draw-svg';
export { layOutChart } from './chart/lay-out-chart';
export type { Box, ChartDirection, ChartLayout } from './chart/layout';
export { machinesIn, readChart } from './chart/read-chart';

// Inspecting a match
export { inspectorMachine } from './inspector.machine';
export type { InspectorEvent } from './inspector.machine';
export { breakpointOn, describeBreakpoint, isHitBy, markedBy } from './log/breakpoints';
export type { Breakpoint } from './log/breakpoints';
export { changesBetween } from './log/changes';
export { statesAt } from './log/effects';
export { COVERED, coverSecrets, isBranch } from './log/secrets';
export { createTimelineReader, lastChangeAt, nextChangeAfter } from './log/timeline';
export type { Charts, Entry, Timeline } from './log/timeline';

// Showing every machine in the gallery
export { machinesOf } from './gallery/exhibit';
export type { Exhibit } from './gallery/exhibit';
export { loneGame } from './gallery/lone-game';
export { openingOf } from './gallery/opening';
export { kitExhibit } from './gallery/own-exhibit';
export { playOut } from './play-out';
export type { PlayOutOptions } from './play-out';
