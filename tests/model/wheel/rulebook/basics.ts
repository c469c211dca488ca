/* What every kind of puzzle shares. Nothing in this folder uses the game's own rules. */

export const VOWELS = [...'AEIOU'];
export const CONSONANTS = [...'BCDFGHJKLMNPQRSTVWXYZ'];
export const isVowel = (letter) => VOWELS.includes(letter);

/** Without case, accents, spaces or punctuation. */
export const lettersOf = (text) => text.normalize('NFD').toUpperCase().match(/[A-Z]/g) ?? [];

const isRight = ({ answer }, text) => `${lettersOf(text)}` === `${lettersOf(answer)}`;

/** For an answer that is typed, or one that the host has heard. */
export function judged(ifRight, ifWrong) {
  return {
    ANSWER: (game, { text }) => (isRight(game, text) ? ifRight : ifWrong)(game),
    JUDGE: (game, step) => (step.isRight ? ifRight : ifWrong)(game),
  };
}

export const countOf = ({ answer }, letter) =>
  lettersOf(answer).filter((each) => each === letter).length;

export const hiddenLetters = ({ answer, called }) =>
  lettersOf(answer).filter((letter) => !called.includes(letter));

export const boardOf = ({ answer, called }) =>
  answer.replace(/\p{Letter}/gu, (cell) => (called.includes(lettersOf(cell)[0]) ? cell : '_'));

/** The wheel turns clockwise, so the wedges pass the pointer backwards. */
export function wedgeUnderPointer({ wedges }, angle) {
  const wedgesPassed = Math.round((angle / 360) * wedges.length);
  return wedges.at(-wedgesPassed % wedges.length);
}

export const seatsOf = ({ setup }) => [...setup.seats.keys()];
export const isBot = ({ setup }, seat) => 'bot' in setup.seats[seat];
export const nextSeat = (game) => (game.seat + 1) % game.setup.seats.length;

export const to = (phase) => (game) => ({ ...game, phase });

export const pay = (game, amount) => ({
  ...game,
  money: game.money.with(game.seat, game.money[game.seat] + amount),
});

/** A hit lights its cells, and a consonant pays for each of them. */
export function call(game, { letter }) {
  const count = countOf(game, letter);
  return {
    ...pay(game, isVowel(letter) ? 0 : count * game.value),
    called: [...game.called, letter],
    phase: count > 0 ? 'lighting' : 'missed',
  };
}

export const win = (game, banked) => ({ ...game, phase: 'won', winner: game.seat, banked });
export const winRound = (game) => win(game, Math.max(game.money[game.seat], 1000));
export const nobodyWins = (game) => ({ ...game, phase: 'lost', winner: null, banked: 0 });
