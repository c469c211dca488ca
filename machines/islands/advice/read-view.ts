/* Turns a request into the view that a bot would get in a game of our own. */
import { belongsTo } from '../rules/board/board';
import type { Board } from '../rules/board/board';
import { byId } from '../rules/board/geometry';
import { longestRoute } from '../rules/board/longest-route';
import { botViewFrom } from '../rules/bot-view';
import type { BotView } from '../rules/bot-view';
import { countCards, NO_CARDS } from '../rules/cards';
import { MOST_OFFERS_BY_A_BOT } from '../rules/play';
import { publicPoints } from '../rules/points';
import { colourOf, startPosition, USUAL_RULES, withChanges, withTurn } from '../rules/position';
import type { Player, Position } from '../rules/position';
import { rivalsAt } from '../rules/turn/robbery';
import type { Atlas } from './atlas';
import { deckSizeOf } from './counts';
import { readBoard } from './read-board';
import { RequestError } from './request';
import type { Request } from './request';

const MOST_FREE_LINKS = 2;
const MOST_PICKS = 24;

const isInOpening = ({ question }: Request): boolean =>
  question === 'openingSettlement' || question === 'openingLink';

/** Only a discard and a pick can be asked of a seat whose turn it is not. */
function checkTurn(request: Request, board: Board): void {
  const { seat, question, turn, players } = request;
  if (isInOpening(request)) {
    const settlements =
      board.buildings.filter(Boolean).length + Number(question === 'openingSettlement');
    if (settlements > 2 * players.length) {
      throw new RequestError('question', `it is ${question}, and the opening is over`);
    }
  } else if (turn.seat !== seat && question !== 'discard' && question !== 'pick') {
    throw new RequestError('turn.seat', `seat ${seat} is asked for ${question} out of turn`);
  }
  if (question === (turn.hasRolled ? 'roll' : 'action')) {
    throw new RequestError(
      'turn.hasRolled',
      `it is ${turn.hasRolled}, and question is ${question}`,
    );
  }
}

/** What the asked seat owes of one kind of debt: nothing, unless that is the question. */
function owedFor({ question, owed, hand }: Request, debt: 'freeLink' | 'pick' | 'discard'): number {
  if (question !== debt) {
    return 0;
  }
  const most = { freeLink: MOST_FREE_LINKS, pick: MOST_PICKS, discard: countCards(hand) }[debt];
  if (!owed || owed > most) {
    throw new RequestError('owed', `this ${debt} needs a count of at least 1 and at most ${most}`);
  }
  return owed;
}

/** Gold can pay a pick in the opening, and then the anchor says that the opening goes on. */
function readAnchor(
  { question, anchor, seat }: Request,
  atlas: Atlas,
  board: Board,
): number | null {
  if (question !== 'openingLink' && !(question === 'pick' && anchor)) {
    return null;
  }
  const corner = atlas.placeAt('corner', anchor ?? [], 'anchor');
  if (corner === undefined || !belongsTo(board.buildings[corner], colourOf(seat))) {
    throw new RequestError('anchor', `seat ${seat} has no settlement there`);
  }
  return corner;
}

function readPlayer(request: Request, board: Board, seat: number): Player {
  const { known, played } = byId(request.players, seat);
  const isOwn = seat === request.seat;
  return {
    hand: isOwn ? request.hand : NO_CARDS,
    seen: known,
    developments: isOwn ? [...request.developments, ...request.newDevelopments] : [],
    knights: played.filter((card) => card === 'knight').length,
    route: longestRoute(board, colourOf(seat)),
    discards: isOwn ? owedFor(request, 'discard') : 0,
    picks: isOwn ? owedFor(request, 'pick') : 0,
  };
}

/**
 * A request does not say whether the robber or the pirate has just moved. It was one that has a
 * choice of victims, and if both have, a rival whom both can rob is right either way.
 */
function victimsIn({ players }: Request, position: Position): number[] {
  const [byRobber = [], byPirate = []] = (['robber', 'pirate'] as const).map((villain) => {
    const hex = position.board[villain];
    const rivals = hex === null ? [] : rivalsAt(position, villain, hex);
    return rivals.filter((rival) => byId(players, rival).cards > 0);
  });
  if (byRobber.length > 1 && byPirate.length > 1) {
    const byBoth = byRobber.filter((rival) => byPirate.includes(rival));
    return byBoth.length > 0 ? byBoth : byRobber;
  }
  return byPirate.length > byRobber.length ? byPirate : byRobber;
}

function readPosition(request: Request, atlas: Atlas): Position {
  const { seat, question, turn, players, offers } = request;
  const board = readBoard(request, atlas);
  checkTurn(request, board);
  const house = { ...USUAL_RULES, targetScore: request.targetScore };
  const start = { board, house, reward: 'one-card', deck: [], giftCards: [] } as const;
  const position = withChanges(startPosition(start, players.length), {
    players: players.map((_, each) => readPlayer(request, board, each)),
    bank: request.bank,
    spent: players.flatMap(({ played }) => played),
    seat: isInOpening(request) ? seat : turn.seat,
    routeHolder: request.routeHolder,
    armyHolder: request.armyHolder,
  });
  return withTurn(position, {
    hasRolled: turn.hasRolled && !isInOpening(request),
    hasPlayedCard: turn.hasPlayedCard,
    hasMovedShip: turn.hasMovedShip,
    newShips: turn.newShips.flatMap(
      (cells, index) => atlas.placeAt('edge', cells, `turn.newShips[${index}]`) ?? [],
    ),
    cardsBought: position.seat === seat ? request.newDevelopments.length : 0,
    offersMade: offers ? 0 : MOST_OFFERS_BY_A_BOT,
    notTrading: offers ? [] : players.map((_, each) => each).toSpliced(position.seat, 1),
    freeLinks: owedFor(request, 'freeLink'),
    anchor: readAnchor(request, atlas, board),
    victims: question === 'victim' ? victimsIn(request, position) : [],
  });
}

/** The request's counts must have been checked. */
export function readView(request: Request, atlas: Atlas): BotView {
  const { seat, question, players, level } = request;
  const position = readPosition(request, atlas);
  const standings = players.map(({ cards, developments }, each) => ({
    points: publicPoints(position, each),
    cards,
    developments,
  }));
  return botViewFrom(
    { position, standings, deckSize: deckSizeOf(request), offer: null },
    { seats: players.map(() => ({ name: level, bot: level })), log: [] },
    question === 'robber' ? 'villain' : question,
    seat,
  );
}
