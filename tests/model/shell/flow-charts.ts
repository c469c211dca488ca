/* The small charts that every game's screen uses, each dressed as a game. */
import { loneGame } from '../../../machines/inspector';
import {
  answersMachine,
  backupMachine,
  dialogMachine,
  noticeMachine,
  sendingMachine,
} from '../../../machines/shell';
import { done, emitting, failed } from '../harness/side-chart';

export const NO_MONEY = "A vowel costs $250 of this round's money.";

export const sendingGame = loneGame({
  machine: emitting(sendingMachine, { explain: (_, reason) => ({ reason }) }).provide({
    guards: { mayFollow: ({ event }) => event.moves[0].type === 'FLIP' },
  }),
  events: [
    { type: 'SEND', moves: [{ type: 'ROLL' }] },
    ...[1, 2].map((square) => ({ type: 'SEND', moves: [{ type: 'FLIP', square }] })),
    done('send'),
    done('send', 'Waiting for Blue to move.'),
    failed('send', 'the line is down'),
  ],
});

export const noticeGame = loneGame({
  machine: emitting(noticeMachine, {
    announceText: ({ text }) => ({ text }),
    retractText: ({ text }) => ({ text }),
  }),
  events: [NO_MONEY, 'Roll first.'].map((text) => ({ type: 'SHOW', text })),
});

export const dialogGame = loneGame({
  machine: dialogMachine,
  events: ['Settings', 'How to play'].map((name) => ({ type: 'OPEN', name })),
});

export const answersGame = loneGame({ machine: answersMachine });

export const backupGame = loneGame({
  machine: emitting(backupMachine, { showRestored: () => ({}) }),
  events: [
    { type: 'RESTORE', file: 'a file' },
    done('read', []),
    done('read', ['A list']),
    ...['both', 'backup'].map((keeping) => ({ type: 'KEEP', keeping })),
    done('merge', { added: 2, replaced: 0 }),
  ],
});
