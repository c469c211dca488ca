// The game
export { example } from './example';
export { islandsGame } from './game';
export type { IslandsTypes } from './game';
export { describeRefusal } from './refusals';
export { hintRequestFor, isWaitingForOthers } from './view';
export type { IslandsView, PlayView, PublicSetup, Standing, TableView } from './view';
export { samplePlay, sampleSetup } from './sample';

// Scenarios, and dealing from one
export { hexesOf, rulesOf } from './content/ground';
export { readScenario, readScenarioIndex } from './content/read-scenario';
export { MAX_SCENARIO_BYTES, WORLD_LIMITS } from './content/scenario';
export type { Scenario, World } from './content/scenario';
export { dealPlay, openPlay } from './content/deal-play';
export {
  dealSetup,
  houseSchema,
  layBoard,
  LAYOUTS,
  robberStart,
  whyNotLayout,
} from './content/setup';
export type { IslandsSetup, Layout } from './content/setup';

// The board
export { buildingPoints, hasPirate } from './rules/board/board';
export type { Board, Harbour, Piece, Tile } from './rules/board/board';
export { fogHexes, rewardFor } from './rules/board/discovery';
export { byId, geometryOf } from './rules/board/geometry';
export type { Point } from './rules/board/geometry';
export { BANK_RATE, openHarbours, tradeRates } from './rules/board/harbours';
export type { Rates } from './rules/board/harbours';
export { piecesOn, siteOf } from './rules/board/pieces';
export type { Site } from './rules/board/pieces';
export type { Claim } from './rules/board/production';
export * from './rules/vocabulary';

// Special rules
export { giftName, waitingHarbours } from './rules/special/gifts';
export { turnsInRound } from './rules/special/paired-turns';
export type { RuleMark } from './rules/special/rule';
export { bonusPoints, marksOf, rulesText } from './rules/special/special-rules';

// Table mode
export type { TableMove } from './rules/table-moves';
export { tableOf } from './charts/snapshots';
export type { Roll, TableCue } from './charts/table.machine';

// Play mode
export { playOf, questionIn } from './charts/snapshots';
export { advance, opening } from './bots/fast-path';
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
export { piecesLeft } from './rules/board/placement';
export { BOTS, moverOf, moversOf } from './rules/play';
export type { Bid, BotName, Offer, Play, Question, Seat } from './rules/play';
export type { MoveOf, PlayMove } from './rules/play-moves';
export { AWARD_POINTS, boardPoints, MOST_POINTS, pointCards, totalPoints } from './rules/points';
export { colourOf, MOST_CALM_ROUNDS, playerAt } from './rules/position';
export type { HouseRules, Player, Position } from './rules/position';
export { cardsText, termsText } from './rules/cards-text';
export { flipped, hasOpenSide, rivalsToAsk } from './rules/turn/trade';

// Bots and hints
export { playGame } from './bots/arena';
export { moveAmong } from './bots/bot';
export type { Bot, PlayRequest } from './bots/bot';
export { BOT_PLAYERS, chooseMove } from './bots/choose-move';
export { botAt, PLAIN_BOTS } from './bots/plain-bots';
export { hintFor } from './hints/hint';
export type { HintRequest } from './hints/reasons';
export type { Advice, Hint } from './hints/hint';
export { withVariedOpening } from './bots/varied-opening';
export type { Level } from './bots/levels';
export { botViewFor } from './rules/bot-view';
export { eventFor, seatViewOf } from './rules/seat-view';
export { WEIGHTS } from './bots/weights';
export type { Weights } from './bots/weights';

// The learned evaluation
export { chanceFor } from './bots/expert/expert';
export {
  emptyNetwork,
  FIRST_ROW,
  LAYERS,
  networkFrom,
  scoreOf,
  SHAPE,
  softmax,
  startPass,
} from './bots/expert/network';
export type { Network, Pass, StoredNetwork } from './bots/expert/network';
export { selfPlay } from './bots/expert/self-play';
export type { Lesson } from './bots/expert/self-play';

// The review of a game
export * from './review';

// Advice for other programs
export { adviceFor } from './advice/advise';

// The flows of the screen
export * from './flows';

// The map editor
export * from './editor';
export { TOKENS } from './rules/board/board';

// In a room
export { rooms } from './rooms';
export type { IslandsPlan } from './rooms';
