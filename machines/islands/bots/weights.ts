/**
 * What things are worth to `easy`, `normal` and `hard`, where a point is 100. All are above zero, so
 * that `npm run tune` can scale them.
 */
export const WEIGHTS = {
  // For each pip of income.
  wood: 5,
  brick: 5,
  sheep: 4,
  wheat: 6,
  ore: 6,
  gold: 8,
  // For each pip that could be turned into this, with the player's rates at the bank.
  cityPace: 3,
  settlementPace: 3,
  cardPace: 2,
  mixedPace: 6,
  // Shares: of a pip under the robber, and of income as the game ends.
  blockedPip: 0.7,
  lastTurn: 0.3,

  // An open corner, and the shares of it that count at each distance.
  spot: 40,
  spotPip: 7,
  spotNewKind: 4,
  spotHarbour: 12,
  spotFog: 12,
  reached: 0.5,
  onePieceOff: 0.33,
  twoPiecesOff: 0.2,
  threePiecesOff: 0.1,
  secondSpot: 0.5,
  contested: 0.7,
  noSettlementLeft: 0.6,
  discovery: 35,
  nearFog: 20,
  piecesRunningOut: 8,

  routePiece: 3,
  routeRace: 60,
  routeLead: 10,
  knightPlayed: 8,
  armyRace: 100,
  armyLead: 15,
  award: 0.9,

  knightHeld: 25,
  progressHeld: 25,
  cardBought: 15,
  resourceCard: 5,
  overLimit: 4,
  // Being able to pay for this. It falls off with each card that is missing.
  cityReady: 70,
  settlementReady: 70,
  linkReady: 8,
  cardReady: 15,
  fallOff: 0.7,
  scarcity: 1.5,

  // Rivals. A leader counts for more by `leader` for each point ahead.
  rivalPoint: 15,
  rivalPip: 4,
  leader: 0.35,
  steal: 12,
  ownHexRobbed: 2.5,
};

export type Weights = typeof WEIGHTS;
