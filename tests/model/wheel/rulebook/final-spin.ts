import {
  call,
  hiddenLetters,
  judged,
  nextSeat,
  nobodyWins,
  to,
  wedgeUnderPointer,
  winRound,
} from './basics';

function land(game, _, angle) {
  const { kind, value } = wedgeUnderPointer(game, angle);
  return kind === 'cash'
    ? { ...game, phase: 'calling', value: value + 1000 }
    : { ...game, phase: 'to spin' };
}

const passTurn = (game) => ({ ...game, phase: 'calling', seat: nextSeat(game) });

const { ANSWER, JUDGE } = judged(winRound, to('wrong'));

export const finalSpin = {
  any: {
    GIVE_TURN: (game, { seat }) => ({ ...game, phase: 'calling', seat }),
    SKIP_PUZZLE: nobodyWins,
  },
  'to spin': { SPIN: to('spinning') },
  spinning: { wait: to('resting') },
  resting: { wait: land },
  calling: { CALL: call },
  lighting: { wait: to('showing') },
  showing: {
    wait: (game) =>
      hiddenLetters(game).length === 0 ? winRound(game) : { ...game, phase: 'choosing' },
  },
  choosing: { SOLVE: to('solving'), PASS: passTurn, JUDGE },
  solving: { ANSWER, JUDGE, CANCEL: to('choosing') },
  missed: { wait: passTurn },
  wrong: { wait: passTurn },
};
