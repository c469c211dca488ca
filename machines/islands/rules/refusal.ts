import type { Question } from './play';
import type { Colour, PieceKind, Resource } from './vocabulary';

/**
 * The rules that can be named without any data. Their checks give the bare code, as a bot asks
 * them of thousands of places for each move.
 */
export type BrokenRule =
  // Where a piece may stand
  | 'noSuchEdge'
  | 'edgeTaken'
  | 'noShips'
  | 'shipNeedsSea'
  | 'roadNeedsLand'
  | 'pirateBarsEdge'
  | 'shipNotJoined'
  | 'roadNotJoined'
  | 'noSuchCorner'
  | 'cornerTaken'
  | 'tooClose'
  | 'settlementNeedsLand'
  | 'settlementNotJoined'
  | 'cityNeedsSettlement'
  | 'notAtNewSettlement'
  // Moving a ship
  | 'noShipThere'
  | 'shipAlreadyMoved'
  | 'shipIsNew'
  | 'pirateHoldsShip'
  | 'shipNotAtOpenEnd'
  | 'shipAlreadyThere'
  // Development cards
  | 'deckEmpty'
  | 'cardNotHeld'
  | 'cardAlreadyPlayed'
  | 'cardIsNew'
  | 'noPlaceForLink'
  // Trading and robbing
  | 'gift'
  | 'likeForLike'
  | 'cannotPay'
  | 'tooManyOffers'
  | 'noSuchBid'
  | 'notOneSideOpen'
  | 'offerIsOpen'
  | 'nobodyToAsk'
  | 'ownOffer'
  | 'notAVictim'
  | 'pirateOnFrame'
  // Special rules
  | 'outsideOpeningArea'
  | 'landIsClosed'
  | 'noPlaceForHarbour'
  | 'noOffersWhenPaired'
  // Nobody is asked
  | 'wait'
  | 'gameOver'
  | 'notAPlayersMove'
  // The table
  | 'noSuchColour'
  | 'noFogThere'
  | 'noPieceThere'
  | 'robberAlreadyThere'
  | 'robberNeedsLand'
  | 'noPirate'
  | 'pirateAlreadyThere'
  | 'pirateNeedsSea'
  | 'stillRolling'
  | 'tableModeOnly'
  | 'playModeOnly';

export type IslandsRefusal =
  | { readonly code: BrokenRule }
  /** The move is no answer to the question that is being asked. */
  | { readonly code: 'answerFirst'; readonly question: Question }
  | { readonly code: 'noPieceLeft' | 'wrongGround'; readonly kind: PieceKind }
  | { readonly code: 'cannotAfford'; readonly item: PieceKind | 'development' }
  | { readonly code: 'bankLacks' | 'handLacks'; readonly resource: Resource }
  | { readonly code: 'inTheWay'; readonly colour: Colour; readonly kind: PieceKind }
  | {
      readonly code: 'wrongHex';
      readonly villain: 'robber' | 'pirate';
      readonly isFriendly: boolean;
    };

export const refusalFor = (code: BrokenRule | undefined): IslandsRefusal | undefined =>
  code && { code };
