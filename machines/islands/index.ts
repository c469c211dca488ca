export { hexesOf } from './content/ground';
export { readScenario, readScenarioIndex } from './content/read-scenario';
export { MAX_SCENARIO_BYTES } from './content/scenario';
export type { Scenario } from './content/scenario';
export { islandsGame } from './game';
export type { IslandsTypes } from './game';
export { islandsMachine } from './islands.machine';
export { buildingPoints, hasPirate } from './rules/board';
export type { Board, Harbour, Piece, Tile } from './rules/board';
export { fogHexes, rewardFor } from './rules/discovery';
export { byId, geometryOf } from './rules/geometry';
export type { Corner, Edge, Geometry, Hex, Point } from './rules/geometry';
export { BANK_RATE, openHarbours, tradeRates } from './rules/harbours';
export type { Rates } from './rules/harbours';
export { piecesOn, siteOf, SITES } from './rules/pieces';
export type { Site } from './rules/pieces';
export type { Claim, Production } from './rules/production';
export type { TableMove } from './rules/table-moves';
export * from './rules/vocabulary';
export { samplePlay, sampleSetup } from './sample';
export { dealSetup, layBoard, LAYOUTS, whyNotLayout } from './setup';
export type { IslandsSetup, Layout } from './setup';
export { tableMachine } from './table.machine';
export type { Roll, TableCue } from './table.machine';
export { exhibit } from './exhibit';
export { botViewFor, deedFor, storyFor, viewFor } from './bots/view';
export type { BotView, PublicStanding, SeatView } from './bots/view';
export {
  canPay,
  cardsOf,
  COSTS,
  countCards,
  DEVELOPMENTS,
  minus,
  NO_CARDS,
  plus,
  spread,
  SUPPLY,
} from './rules/cards';
export type { Cards, Development } from './rules/cards';
export type { Deed, Terms } from './rules/deeds';
export { BOTS, moverOf } from './rules/play';
export type { BotName, Offer, Play, Question, Seat } from './rules/play';
export type { MoveOf, PlayMove } from './rules/play-moves';
export { AWARD_POINTS, MOST_POINTS, pointCards, publicPoints, totalPoints } from './rules/points';
export { colourOf, playerAt, seatOf, USUAL_RULES } from './rules/position';
export type { HouseRules, Player, Position } from './rules/position';
export { playBout } from './bots/arena';
export type { Bout } from './bots/arena';
export { BOT_PLAYERS, botAt, chooseMove } from './bots/choose-move';
export type { Bot } from './bots/choose-move';
export { LEVELS } from './bots/levels';
export type { Level } from './bots/levels';
export { WEIGHTS } from './bots/weights';
export type { Weights } from './bots/weights';
export { pipsAt } from './bots/prospects';
export { dealPlay } from './deal-play';
export type { PlayChoice } from './deal-play';
export { playOf, questionIn } from './play-game';
export { piecesLeft } from './rules/placement';
export { tableOf } from './table-game';
export { openPlay } from './deal-play';
export { advance, opening } from './rules/advance';
export type { Situation } from './rules/advance';
export { legalMovesFor } from './rules/legal-moves';
export { whyIllegal } from './rules/legality';
export { hintFor } from './bots/hint';
export type { Hint, HintRequest } from './bots/hint';
export { hintMachine } from './hint.machine';
export { cardsText } from './words';
