/*
 * The account is one flat object. `part` is the part of the show, and `phase` the step within it.
 * Each part is a table: in this phase, this step makes that of the game. `any` is every phase.
 */
import { lettersOf, seatsOf } from './basics';
import { bonus } from './bonus';
import { finalSpin } from './final-spin';
import { goOn, round } from './round';
import { tossUp } from './toss-up';

export const openShow = (setup) => ({
  setup,
  part: 'show',
  phase: 'title',
  tossUpsPlayed: 0,
  roundsPlayed: 0,
  sparesUsed: 0,
  starter: 0,
  totals: setup.seats.map(() => 0),
});

const openPuzzle = (game, puzzle, facts) => ({
  ...game,
  ...puzzle,
  money: seatsOf(game).map(() => 0),
  called: [],
  ...facts,
});

function openTossUp(game, puzzle, facts) {
  const blanks = lettersOf(puzzle.answer).length;
  return openPuzzle(game, puzzle, { part: 'tossUp', phase: 'ready', blanks, waited: [], ...facts });
}

function nextPuzzle(game, spare = undefined) {
  const { rounds, fullShow } = game.setup;
  const opener = fullShow?.tossUps[game.tossUpsPlayed];
  if (opener) {
    return openTossUp(game, spare ?? opener.puzzle, { prize: opener.prize, seat: 0, out: [] });
  }
  if (game.roundsPlayed === rounds.length) {
    return settle(game);
  }
  const { puzzle, wedges } = rounds[game.roundsPlayed];
  const seat = (game.starter + game.roundsPlayed) % seatsOf(game).length;
  const facts = { wedges, seat, stuckTurns: 0, wasNewsTold: false };
  return openPuzzle(game, spare ?? puzzle, { part: 'show', phase: 'intro', ...facts });
}

function beginRound(game) {
  const { rounds, fullShow } = game.setup;
  return fullShow && game.roundsPlayed === rounds.length - 1
    ? { ...game, part: 'finalSpin', phase: 'to spin' }
    : goOn({ ...game, part: 'round' });
}

const leaders = (game) =>
  seatsOf(game).filter((seat) => game.totals[seat] === Math.max(...game.totals));

function settle(game) {
  const champions = leaders(game);
  const tieBreak = game.setup.fullShow?.tieBreak;
  if (tieBreak && champions.length > 1) {
    const out = seatsOf(game).filter((seat) => !champions.includes(seat));
    return openTossUp({ ...game, champions }, tieBreak, { prize: 0, seat: champions[0], out });
  }
  return close({ ...game, champions });
}

const toStandings = (game) => ({ ...game, part: 'show', phase: 'standings' });

function close(game) {
  const facts = { part: 'bonus', phase: 'picking', seat: game.champions[0], picks: [] };
  return game.setup.fullShow?.bonus ? openPuzzle(game, { answer: '' }, facts) : toStandings(game);
}

function afterTossUp(game) {
  const { champions, winner, tossUpsPlayed } = game;
  return champions
    ? close({ ...game, champions: winner === null ? champions : [winner] })
    : nextPuzzle({ ...game, tossUpsPlayed: tossUpsPlayed + 1, starter: winner ?? 0 });
}

const toSummary = (game) => ({ ...game, part: 'show', phase: 'summary' });

/** Only the winner banks, once the applause is over. */
function endingIn(next) {
  function wait(game) {
    const totals = game.totals.map((sum, seat) => sum + (seat === game.winner ? game.banked : 0));
    return next({ ...game, totals });
  }
  return { won: { wait }, lost: { wait } };
}

const PARTS = {
  show: {
    title: { START: (game) => nextPuzzle(game) },
    intro: { wait: beginRound },
    summary: { CONTINUE: (game) => nextPuzzle({ ...game, roundsPlayed: game.roundsPlayed + 1 }) },
  },
  round: { ...round, ...endingIn(toSummary) },
  finalSpin: { ...finalSpin, ...endingIn(toSummary) },
  tossUp: { ...tossUp, ...endingIn(afterTossUp) },
  bonus: { ...bonus, ...endingIn(toStandings) },
};

/** What the host may do in every part of the show. */
const DESK = {
  ADJUST_SCORE: (game, { seat, amount }) => ({
    ...game,
    totals: game.totals.with(seat, game.totals[seat] + amount),
  }),
  REPLACE_PUZZLE: (game) =>
    nextPuzzle({ ...game, sparesUsed: game.sparesUsed + 1 }, game.setup.spares[game.sparesUsed]),
  END_EARLY: (game) => toStandings({ ...game, champions: leaders(game) }),
};

/** `angle` is where the wheel last stopped, which is all that the account takes from the real game. */
export function after(game, step, angle) {
  const part = PARTS[game.part];
  const rule = { ...DESK, ...part.any, ...part[game.phase] }[step.type];
  if (!rule) {
    throw new Error(`The rulebook has no ${step.type} in "${game.part}: ${game.phase}".`);
  }
  return rule(game, step, angle);
}
