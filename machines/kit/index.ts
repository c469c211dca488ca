// Writing a game
export type { Example, LoneMachine, Sample } from './example';
export { deskMoveSchemas, isDeskMove } from './desk';
export type { DeskFacts, DeskMove, DeskRules, SummaryRow } from './desk';
export { deskViewOf } from './desk-view';
export type { DeskAct, DeskView } from './desk-view';
export { winnersOf } from './game';
export type { Game, GameInput, GameTypes, RecordedMove, Sender } from './game';
export { BOT_TIME_LIMIT, botTurn, paced, timedMove } from './host';
export type { BotTurn, Tempo, TimedMove } from './host';
export { createRandom, draw, MAX_SEED, SECRET_SEED, seedApart, seedState } from './random';
export type { Random, RandomState, Seed } from './random';
export { PICTURE_PREFIX } from './room-rules';
export type { RoomDeal, RoomRules, StandIn } from './room-rules';
export { seedFromText } from './seed-from-text';
export { digestOf } from './secret-generator';
export { actorsIn, childActors, snapshotOf, stateName, statePaths } from './snapshot';
export type { ActorSnapshot, Ending, Names, Snapshot } from './snapshot';
export { actorOf, hasTag, isIn } from './states';
export type { StatePath } from './states';
export { peopleIn, personToMove, viewBasics } from './view';
export type { Seat, View } from './view';
export { capitalised, counted, inThousands, listText } from './words';

// Running a match
export type { BotRequest, BotRunner } from './bot-turns';
export { createClock, realTime } from './clock';
export type { Ticker } from './clock';
export { allLegalMoves } from './gate';
export { createWatcher, isActorRef, transitionId } from './inspection';
export type { Delivery, DeliveryOutline, Step } from './inspection';
export { createMatch, isInProgress } from './match';
export type { Match, MatchListener, MatchMode, MatchOptions } from './match';
export { matchMachine } from './match.machine';
export type { MatchEvent } from './match.machine';
export { playOut } from './play-out';
export type { PlayOutOptions } from './play-out';
export { READ_ONLY, refusalOf, refusalText, refuse } from './refusal';
export type { Refusal, Verdict } from './refusal';
export { startRun } from './run';
export type { Cause, LogEntry } from './log';

// Reading files and records
export {
  checkSize,
  ContentError,
  describeIssues,
  errorOf,
  MEGABYTE,
  messageOf,
  outputOf,
  parseWith,
  problemOf,
} from './reading';
export type { Problem } from './reading';
export { checkValueCount, parseJson, parseLargeJson } from './json';
export { decodeAs, decodeText, guessEncodings } from './decode';
export {
  gameOfRecord,
  MAX_MOVES,
  MAX_RECORD_BYTES,
  newRecord,
  parseRecord,
  parseRecordFile,
} from './record';
export type { MatchRecord } from './record';
export { replay } from './replay';
