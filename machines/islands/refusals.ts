import { whyIllegal } from './rules/legality';
import { MOST_OFFERS_BY_A_BOT } from './rules/play';
import type { Question } from './rules/play';
import type { PlayMove } from './rules/play-moves';
import type { BrokenRule, IslandsRefusal } from './rules/refusal';
import { whyNotOnTable } from './rules/table-moves';
import type { TableMove } from './rules/table-moves';
import type { IslandsView, PlayView, TableView } from './view';

export type IslandsMove =
  TableMove | PlayMove | { readonly type: 'STALEMATE' } | { readonly type: 'END_EARLY' };

function whyRefusedOnTable(view: TableView, move: IslandsMove): IslandsRefusal | undefined {
  switch (move.type) {
    case 'ROLL':
      return view.phase === 'rolling' ? { code: 'stillRolling' } : undefined;
    case 'REVEAL':
    case 'PLACE':
    case 'REMOVE':
    case 'MOVE_ROBBER':
    case 'MOVE_PIRATE':
    case 'PIRATE_TO_FRAME':
    case 'PLACE_HARBOUR':
      return whyNotOnTable(view.board, view.colours, move);
    default:
      return { code: 'playModeOnly' };
  }
}

function whyRefusedInPlay(view: PlayView, move: IslandsMove): IslandsRefusal | undefined {
  if (move.type === 'REVEAL' || move.type === 'PLACE' || move.type === 'REMOVE') {
    return { code: 'tableModeOnly' };
  }
  if (move.type === 'STALEMATE' || move.type === 'END_EARLY') {
    return { code: 'notAPlayersMove' };
  }
  const { question, seat, seats, position } = view;
  if (question === null) {
    return { code: view.phase === 'won' ? 'gameOver' : 'wait' };
  }
  const isBot = seat !== null && seats[seat]?.bot !== undefined;
  if (isBot && move.type === 'OFFER' && position.turn.offersMade >= MOST_OFFERS_BY_A_BOT) {
    return { code: 'tooManyOffers' };
  }
  return whyIllegal(view, question, move);
}

export function whyRefused(view: IslandsView, move: IslandsMove): IslandsRefusal | undefined {
  return view.mode === 'play' ? whyRefusedInPlay(view, move) : whyRefusedOnTable(view, move);
}

const RULES: Record<BrokenRule, string> = {
  noSuchEdge: 'There is no such edge.',
  edgeTaken: 'That edge is taken.',
  noShips: 'This scenario has no ships.',
  shipNeedsSea: 'A ship needs sea on one side.',
  roadNeedsLand: 'A road needs land on one side.',
  pirateBarsEdge: 'The pirate bars that edge.',
  shipNotJoined: "A ship must join your ship or building, and not through a rival's building.",
  roadNotJoined: "A road must join your road or building, and not through a rival's building.",
  noSuchCorner: 'There is no such corner.',
  cornerTaken: 'That corner is taken.',
  tooClose: 'Settlements stand at least two edges apart.',
  settlementNeedsLand: 'A settlement needs face-up land.',
  settlementNotJoined: 'A settlement must stand on your road or ship.',
  cityNeedsSettlement: 'A city replaces one of your settlements.',
  notAtNewSettlement: 'It must touch the settlement that you have just placed.',
  noShipThere: 'You have no ship there.',
  shipAlreadyMoved: 'Only one ship may move in a turn.',
  shipIsNew: 'A ship cannot move in the turn that it was built.',
  pirateHoldsShip: 'The pirate holds that ship.',
  shipNotAtOpenEnd: 'Only a ship at the open end of a line may move.',
  shipAlreadyThere: 'The ship is already there.',
  deckEmpty: 'No development card is left.',
  cardNotHeld: 'You do not hold that card.',
  cardAlreadyPlayed: 'Only one development card may be played in a turn.',
  cardIsNew: 'A card cannot be played in the turn that it was bought.',
  noPlaceForLink: 'You have no road or ship that could be placed.',
  gift: 'A gift is not a trade: each side must give something.',
  likeForLike: 'Like for like is not a trade.',
  cannotPay: 'You do not have the cards for that.',
  tooManyOffers: 'A bot makes at most two offers in a turn.',
  noSuchBid: 'There is no such answer to take.',
  notOneSideOpen: 'An open offer names cards on one side only.',
  offerIsOpen: 'An open offer cannot be accepted. Name your terms, or decline.',
  nobodyToAsk: 'Everyone has declined for the rest of this turn.',
  ownOffer: 'Only a rival can decline for the rest of a turn.',
  notAVictim: 'That player cannot be robbed from here.',
  pirateOnFrame: 'The pirate is already on the frame.',
  outsideOpeningArea: 'Your first two settlements must touch the opening area.',
  landIsClosed: 'Nobody may settle on that land, and the robber does not go there.',
  noPlaceForHarbour:
    'A harbour goes on a coast at its taker’s building, and shares no corner with another.',
  noOffersWhenPaired: 'In a paired turn you may trade only with the bank.',
  noSuchColour: 'This scenario is for fewer colours.',
  wait: 'Wait a moment.',
  notAPlayersMove: 'A player cannot call the game off.',
  gameOver: 'The game is over.',
  noFogThere: 'There is no fog there.',
  noPieceThere: 'There is no piece there.',
  robberAlreadyThere: 'The robber is already there.',
  robberNeedsLand: 'The robber stands only on revealed land.',
  noPirate: 'This scenario has no pirate.',
  pirateAlreadyThere: 'The pirate is already there.',
  pirateNeedsSea: 'The pirate sails only on revealed sea.',
  stillRolling: 'The dice are still rolling.',
  tableModeOnly: 'That move belongs to Table mode.',
  playModeOnly: 'That move belongs to Play mode.',
};

const TASKS: Record<Question, string> = {
  openingSettlement: 'Place a settlement first.',
  openingLink: 'Place a road or a ship first.',
  roll: 'Roll the dice first.',
  action: 'Trade, build, play a card or end the turn.',
  freeLink: 'Place the free road or ship first.',
  harbour: 'Place your new harbour first.',
  pick: 'Pick a card from the bank first.',
  discard: 'Discard first.',
  villain: 'Move the robber or the pirate first.',
  victim: 'Choose whom to rob first.',
  reply: 'Answer the offer first.',
  counterReply: 'Take an answer to your offer, or withdraw it first.',
};

export function describeRefusal(refusal: IslandsRefusal): string {
  switch (refusal.code) {
    case 'answerFirst':
      return TASKS[refusal.question];
    case 'noPieceLeft':
      return `You have no ${refusal.kind} left to place.`;
    case 'wrongGround':
      return `A ${refusal.kind} needs revealed ${refusal.kind === 'ship' ? 'sea' : 'land'} beside it.`;
    case 'cannotAfford': {
      const item = refusal.item === 'development' ? 'development card' : refusal.item;
      return `You do not have the cards for a ${item}.`;
    }
    case 'bankLacks':
      return `The bank has no ${refusal.resource}.`;
    case 'handLacks':
      return `You have no ${refusal.resource}.`;
    case 'inTheWay':
      return `The ${refusal.colour} ${refusal.kind} is in the way.`;
    case 'wrongHex': {
      const ground = refusal.villain === 'robber' ? 'land' : 'sea';
      const friendly = refusal.isFriendly ? ', and spare those with two points or fewer' : '';
      return `The ${refusal.villain} must move to another face-up ${ground} hex${friendly}.`;
    }
    default:
      return RULES[refusal.code];
  }
}
