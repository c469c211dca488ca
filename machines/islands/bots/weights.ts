export const POINT = 100;

/**
 * What things are worth to `easy`, `normal` and `hard`, beside a `POINT`. All are above zero, so
 * that `npm run tune` can scale them.
 */
export const WEIGHTS = {
  // For each pip of income.
  wood: 3.49,
  brick: 5.09,
  sheep: 4.7,
  wheat: 6.68,
  ore: 6.69,
  gold: 7.62,
  // For each pip that could be turned into this, with the player's rates at the bank.
  cityPace: 3.17,
  settlementPace: 3.58,
  cardPace: 2.45,
  mixedPace: 8.25,
  // Shares: of a pip under the robber, and of income as the game ends.
  blockedPip: 0.708,
  lastTurn: 0.446,

  // An open corner, and the shares of it that count at each distance.
  spot: 29,
  spotPip: 6.12,
  spotNewKind: 5.77,
  spotHarbour: 15.5,
  spotFog: 17.9,
  reached: 0.541,
  onePieceOff: 0.282,
  twoPiecesOff: 0.173,
  threePiecesOff: 0.0624,
  secondSpot: 0.537,
  contested: 0.654,
  noSettlementLeft: 0.615,
  discovery: 41,
  nearFog: 16.7,
  piecesRunningOut: 8.71,

  routePiece: 3.27,
  routeRace: 46.2,
  routeLead: 13.9,
  knightPlayed: 8.12,
  armyRace: 111,
  armyLead: 16.2,
  award: 0.912,

  knightHeld: 24.5,
  progressHeld: 22.9,
  cardBought: 11.7,
  resourceCard: 4.94,
  overLimit: 3.85,
  // Being able to pay for this. It falls off with each card that is missing.
  cityReady: 59.2,
  settlementReady: 60.5,
  linkReady: 7.46,
  cardReady: 15,
  fallOff: 0.797,
  scarcity: 1.31,

  // Rivals. A leader counts for more by `leader` for each point ahead.
  rivalPoint: 14.9,
  rivalPip: 3.16,
  leader: 0.273,
  steal: 11.7,
  ownHexRobbed: 2.47,
};

export type Weights = typeof WEIGHTS;
