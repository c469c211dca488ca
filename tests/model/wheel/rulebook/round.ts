import {
  call,
  hiddenLetters,
  isVowel,
  judged,
  nextSeat,
  nobodyWins,
  pay,
  seatsOf,
  to,
  wedgeUnderPointer,
  winRound,
} from './basics';

const VOWEL_PRICE = 250;

export const maySpin = (game) => !hiddenLetters(game).every(isVowel);
export const mayBuy = (game, seat = game.seat) =>
  hiddenLetters(game).some(isVowel) && game.money[seat] >= VOWEL_PRICE;

/** The host says once that the vowels, or the consonants, have run out. */
export function goOn(game) {
  const hidden = hiddenLetters(game);
  if (hidden.length === 0) {
    return winRound(game);
  }
  const news = (!hidden.some(isVowel) && 'no vowels') || (!maySpin(game) && 'only vowels');
  return news && !game.wasNewsTold
    ? { ...game, phase: news, wasNewsTold: true }
    : { ...game, phase: 'choosing' };
}

function land(game, _, angle) {
  const { kind, value } = wedgeUnderPointer(game, angle);
  return {
    cash: { ...game, phase: 'calling', value },
    bankrupt: { ...game, phase: 'bankrupt', money: game.money.with(game.seat, 0) },
    loseTurn: { ...game, phase: 'lost turn' },
  }[kind];
}

function countIfStuck(game) {
  const isStuck = !maySpin(game) && !seatsOf(game).some((seat) => mayBuy(game, seat));
  return { ...game, stuckTurns: game.stuckTurns + (isStuck ? 1 : 0) };
}

const passTurn = (game) =>
  game.stuckTurns === 2 * seatsOf(game).length
    ? nobodyWins(game)
    : goOn({ ...game, seat: nextSeat(game) });

const { ANSWER, JUDGE } = judged(winRound, (game) => ({ ...countIfStuck(game), phase: 'wrong' }));

export const round = {
  any: { GIVE_TURN: (game, { seat }) => goOn({ ...game, seat }), SKIP_PUZZLE: nobodyWins },
  choosing: {
    JUDGE,
    SPIN: to('spinning'),
    BUY_VOWEL: to('buying'),
    SOLVE: to('solving'),
    PASS: (game) => passTurn(countIfStuck(game)),
  },
  spinning: { wait: to('resting') },
  resting: { wait: land },
  calling: { CALL: call },
  buying: { CALL: (game, step) => call(pay(game, -VOWEL_PRICE), step), CANCEL: goOn },
  lighting: { wait: to('showing') },
  showing: { wait: goOn },
  solving: { ANSWER, JUDGE, CANCEL: goOn },
  'no vowels': { wait: goOn },
  'only vowels': { wait: goOn },
  missed: { wait: passTurn },
  wrong: { wait: passTurn },
  bankrupt: { wait: passTurn },
  'lost turn': { wait: passTurn },
};
