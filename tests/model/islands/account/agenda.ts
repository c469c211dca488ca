/*
 * A game of Play mode, kept as a referee would: the pieces and cards, and a list of what is owed before
 * the turn goes on. It has no states, so it cannot share a chart's mistake.
 */
import { CHOICES } from './choices';
import { countOf, pilesOf, RESOURCES } from './cards';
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

/** Every task that may be done now, the first of each seat's. */
export function allDueIn(game) {
  const due = dueIn(game);
  const alike = game.agenda
    .filter(({ task }) => task === due.task)
    .map((task) => ({ seat: game.seat, ...task }));
  const isShared = {
    discard: true,
    pick: RESOURCES.every((kind) => game.bank[kind] >= alike.length),
    answerOffer: game.answersAtOnce,
  }[due.task];
  const choosing = game.agenda.filter(({ task }) => task === 'chooseBid');
  return isShared
    ? [...alike.filter((one) => one === alike.find(({ seat }) => seat === one.seat)), ...choosing]
    : [due];
}

/** A step that names no seat is for the first that could make it. */
function dueFor(game, { asSeat, ...step }) {
  const all = allDueIn(game);
  const couldMake = (due) =>
    step.type === 'COUNTER'
      ? RESOURCES.every((kind) => game.players[due.seat].hand[kind] >= step.give[kind])
      : CHOICES[due.task](game, due).some((move) => JSON.stringify(move) === JSON.stringify(step));
  return all.length === 1
    ? all[0]
    : all.find((due) => (asSeat === undefined ? couldMake(due) : due.seat === asSeat));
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
      notTrading: [],
    };
    return [];
  },
  discover: (game, { hex }) => discover(game, hex),
  chooseBid: (game) => game.bids.length === 0 && [],
  pick: (game) => countOf(game.bank) === 0 && [],
  buildFree: (game) => (hasWon(game) || linksOf(game).length === 0) && [],
};

function settled(game) {
  const [first, ...later] = game.agenda;
  const instead = SELF_SETTLING[first?.task]?.(game, first);
  return instead ? settled({ ...game, agenda: [...instead, ...later] }) : game;
}

export function openAccount(setup) {
  const { seats, house, deck, answersAtOnce } = setup.play;
  const snake = [...seats.keys(), ...[...seats.keys()].reverse()];
  const opening = snake.flatMap((seat, place) => [
    { task: 'beginTurn', seat },
    { task: 'settle', isSecond: place >= seats.length },
  ]);
  return settled({
    board: bareBoard(setup),
    house,
    deck,
    answersAtOnce,
    bids: [],
    bank: pilesOf(19),
    players: seats.map(() => ({ hand: pilesOf(0), developments: [], knights: 0 })),
    routeHolder: null,
    armyHolder: null,
    agenda: [...opening, { task: 'beginTurn', seat: 0 }],
  });
}

export function accountAfter(before, step, chance) {
  const due = dueFor(before, step);
  const place = before.agenda.findIndex(
    ({ task, seat = before.seat }) => task === due.task && seat === due.seat,
  );
  const game = structuredClone({ ...before, agenda: before.agenda.toSpliced(place, 1) });
  const setOff = EFFECTS[due.task](game, { step, due, chance }) ?? [];
  judgeAwards(game);
  return settled({ ...game, agenda: [...setOff, ...game.agenda] });
}
