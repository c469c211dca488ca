/* What each step of a turn does to a round. Each adds to its log. */
import { draw } from '../../kit';
import { inCapitals, isVowel } from './letters';
import type { Letter } from './letters';
import type { RoundMove } from './moves';
import { consonantValue, countOf, isEveryoneStuck, landedWedge, moneyOf, logEvent } from './round';
import type { Round } from './round';
import { buttonSpeed, spinWheel } from './spin';

function pay(round: Round, amount: number): Round {
  return { ...round, money: round.money.with(round.seat, moneyOf(round) + amount) };
}

export function countIfStuck(round: Round): Round {
  return isEveryoneStuck(round) ? { ...round, stuckTurns: round.stuckTurns + 1 } : round;
}

function winningsOf(round: Round): number {
  return 'prize' in round ? round.prize : Math.max(moneyOf(round), round.prices.minimumWin);
}

function lastCall(round: Round): Letter {
  const letter = round.called.at(-1);
  if (letter === undefined) {
    throw new Error('No letter has been called.');
  }
  return letter;
}

export function startSpin(round: Round, speed: number | undefined): Round {
  const [spin, random] = draw(round.random, (chance) =>
    spinWheel(round.spin?.to ?? 0, speed ?? buttonSpeed(chance), round.wedges.length, chance),
  );
  return logEvent({ ...round, spin, random }, { type: 'spun' });
}

export function goBankrupt(round: Round): Round {
  const lost = moneyOf(round);
  return logEvent(pay(round, -lost), { type: 'bankrupt', lost });
}

/** A vowel is paid for when it is called, hit or miss. */
export function callLetter(round: Round, letter: Letter): Round {
  const charged = isVowel(round.alphabet, letter) ? pay(round, -round.prices.vowel) : round;
  return logEvent({ ...charged, called: [...round.called, letter] }, { type: 'called', letter });
}

export function isHit(round: Round): boolean {
  return countOf(round, lastCall(round)) > 0;
}

export function scoreHit(round: Round): Round {
  const letter = lastCall(round);
  const count = countOf(round, letter);
  const won = isVowel(round.alphabet, letter) ? 0 : count * consonantValue(round);
  const scored = logEvent(pay(round, won), { type: 'hit', letter, count, won });
  const wedge = round.kind === 'round' && won > 0 ? landedWedge(round) : undefined;
  return wedge?.kind === 'cash' && wedge.prize
    ? logEvent(scored, { type: 'wonPrize', text: wedge.prize })
    : scored;
}

export function noteMiss(round: Round): Round {
  return logEvent(round, { type: 'missed', letter: lastCall(round) });
}

/** For a typed answer, a hunch, or the host's word on a spoken one. */
export function guessWrong<Kind extends Round>(round: Kind, move: RoundMove): Kind {
  const guess = move.type === 'ANSWER' ? move.text && inCapitals(round.alphabet, move.text) : null;
  return logEvent(round, {
    type: 'guessedWrong',
    guess,
    ...(move.type === 'JUDGE' && { wasSpoken: true }),
  });
}

export function giveUpTurn(round: Round): Round {
  return logEvent(countIfStuck(round), { type: 'passed' });
}

export function giveTurn(round: Round, seat: number): Round {
  return logEvent({ ...round, seat }, { type: 'turnPassed' });
}

export const passTurn = (round: Round): Round =>
  giveTurn(round, (round.seat + 1) % round.seats.length);

export function winRound<Kind extends Round>(round: Kind): Kind {
  const banked = winningsOf(round);
  const outcome = { kind: round.kind, winner: round.seat, banked };
  return logEvent({ ...round, outcome }, { type: 'solved', answer: round.puzzle.answer, banked });
}

export function abandonRound<Kind extends Round>(round: Kind): Kind {
  const outcome = { kind: round.kind, winner: null, banked: 0 };
  return logEvent({ ...round, outcome }, { type: 'unsolved', answer: round.puzzle.answer });
}
