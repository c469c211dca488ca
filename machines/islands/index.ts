// The game
export { example } from './example';
export { islandsGame } from './game';
export type { IslandsTypes } from './game';
export { describeRefusal } from './refusals';
export type { IslandsMove } from './refusals';
export type { IslandsRefusal } from './rules/refusal';
export { hintRequestFor } from './view';
export type {
  IslandsView,
  PlayPhase,
  PlayView,
  PublicSetup,
  Standing,
  TablePhase,
  TableView,
} from './view';
export { samplePlay, sampleSetup } from './sample';

// Scenarios, and dealing from one
export { hexesOf } from './content/ground';
export { readScenario, readScenarioIndex } from './content/read-scenario';
export { MAX_SCENARIO_BYTES } from './content/scenario';
export type { Scenario } from './content/scenario';
export { dealPlay, openPlay } from './deal-play';
export { dealSetup, layBoard, LAYOUTS, whyNotLayout } from './setup';
export type { IslandsSetup, Layout } from './setup';

// The board
export { buildingPoints, hasPirate } from './rules/board';
export type { Board, Harbour, Piece, Tile } from './rules/board';
export { fogHexes, rewardFor } from './rules/discovery';
export { byId, geometryOf } from './rules/geometry';
export type { Point } from './rules/geometry';
export { BANK_RATE, openHarbours, tradeRates } from './rules/harbours';
export type { Rates } from './rules/harbours';
export { piecesOn, siteOf } from './rules/pieces';
export type { Site } from './rules/pieces';
export type { Claim } from './rules/production';
export * from './rules/vocabulary';

// Table mode
export type { TableMove } from './rules/table-moves';
export { tableOf } from './snapshots';
export type { Roll, TableCue } from './table.machine';

// Play mode
export { playOf, questionIn } from './snapshots';
export { advance, opening } from './rules/advance';
export {
  cardsOf,
  COSTS,
  countCards,
  DEVELOPMENTS,
  minus,
  NO_CARDS,
  plus,
  spread,
} from './rules/cards';
export type { Cards, Development } from './rules/cards';
export type { GameEvent, Terms } from './rules/events';
export { legalMovesFor } from './rules/legal-moves';
export { whyIllegal } from './rules/legality';
export { piecesLeft } from './rules/placement';
export { BOTS, moverOf } from './rules/play';
export type { BotName, Play, Question, Seat } from './rules/play';
export type { MoveOf, PlayMove } from './rules/play-moves';
export { AWARD_POINTS, MOST_POINTS, pointCards, totalPoints } from './rules/points';
export { colourOf, playerAt, USUAL_RULES } from './rules/position';
export type { HouseRules, Player, Position } from './rules/position';
export { cardsText } from './words';

// Bots and hints
export { playGame } from './bots/arena';
export { BOT_PLAYERS, botAt, chooseMove } from './bots/choose-move';
export type { Bot } from './bots/choose-move';
export { hintFor } from './bots/hint';
export type { Hint, HintRequest } from './bots/hint';
export type { Level } from './bots/levels';
export { botViewFor } from './bots/view';
export { eventFor, logFor, seatViewOf } from './rules/seat-view';
export type { SeatView } from './rules/seat-view';
export { WEIGHTS } from './bots/weights';
export type { Weights } from './bots/weights';

// The flows of the screen
export * from './flows';
