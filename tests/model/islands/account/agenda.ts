/*
 * A game of Play mode, kept as a referee would: the pieces and cards, and a list of what is owed before
 * the turn goes on. It has no states, so it cannot share a chart's mistake.
 */
import { countOf, pilesOf } from './cards';
import { discover, EFFECTS } from './effects';
import { bareBoard } from './ground';
import { linksOf } from './places';
import { judgeAwards, pointsOf } from './standings';

const hasWon = (game) => pointsOf(game, game.seat) >= game.house.targetScore;

/** What the game waits for, and from whom. */
export function dueIn(game) {
  const ownMove = game.turn.hasRolled ? 'act' : 'roll';
  return { seat: game.seat, ...(game.agenda[0] ?? { task: hasWon(game) ? 'celebrate' : ownMove }) };
}

/** The tasks that wait for nobody, or cannot be done. Each gives what takes its place, if it is one. */
const SELF_SETTLING = {
  beginTurn(game, { seat }) {
    game.seat = seat;
    game.turn = {
      hasRolled: false,
      hasPlayedCard: false,
      hasMovedShip: false,
      cardsBought: 0,
      newShips: [],
    };
    return [];
  },
  discover: (game, { hex }) => discover(game, hex),
  pick: (game) => countOf(game.bank) === 0 && [],
  buildFree: (game) => (hasWon(game) || linksOf(game).length === 0) && [],
};

function settled(game) {
  const [first, ...later] = game.agenda;
  const instead = SELF_SETTLING[first?.task]?.(game, first);
  return instead ? settled({ ...game, agenda: [...instead, ...later] }) : game;
}

export function openAccount(setup) {
  const { seats, house, deck } = setup.play;
  const snake = [...seats.keys(), ...[...seats.keys()].reverse()];
  const opening = snake.flatMap((seat, place) => [
    { task: 'beginTurn', seat },
    { task: 'settle', isSecond: place >= seats.length },
  ]);
  return settled({
    board: bareBoard(setup),
    house,
    deck,
    bank: pilesOf(19),
    players: seats.map(() => ({ hand: pilesOf(0), developments: [], knights: 0 })),
    routeHolder: null,
    armyHolder: null,
    agenda: [...opening, { task: 'beginTurn', seat: 0 }],
  });
}

export function accountAfter(before, step, chance) {
  const due = dueIn(before);
  const game = structuredClone({ ...before, agenda: before.agenda.slice(1) });
  const setOff = EFFECTS[due.task](game, { step, due, chance }) ?? [];
  judgeAwards(game);
  return settled({ ...game, agenda: [...setOff, ...game.agenda] });
}
