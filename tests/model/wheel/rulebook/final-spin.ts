import { call, hiddenLetters, isRight, nextSeat, to, wedgeUnderPointer, winRound } from './basics';

function land(game, _, angle) {
  const { kind, value } = wedgeUnderPointer(game, angle);
  return kind === 'cash'
    ? { ...game, phase: 'calling', value: value + 1000 }
    : { ...game, phase: 'to spin' };
}

const passTurn = (game) => ({ ...game, phase: 'calling', seat: nextSeat(game) });

export const finalSpin = {
  'to spin': { SPIN: to('spinning') },
  spinning: { wait: to('resting') },
  resting: { wait: land },
  calling: { CALL: call },
  lighting: { wait: to('showing') },
  showing: {
    wait: (game) =>
      hiddenLetters(game).length === 0 ? winRound(game) : { ...game, phase: 'choosing' },
  },
  choosing: { SOLVE: to('solving'), PASS: passTurn },
  solving: {
    ANSWER: (game, { text }) =>
      isRight(game, text) ? winRound(game) : { ...game, phase: 'wrong' },
    CANCEL: to('choosing'),
  },
  missed: { wait: passTurn },
  wrong: { wait: passTurn },
};
