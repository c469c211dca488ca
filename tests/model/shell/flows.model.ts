import { expect } from 'vitest';
import { flowModel } from '../harness/flow-model';
import { answersGame, dialogGame, noticeGame, sendingGame } from './flow-charts';

const FREE = { doing: 'thinking' };
const told = (reason) => ({ ...FREE, cues: [{ type: 'explain', reason }] });
const sendingTables = flowModel(
  sendingGame,
  { ...FREE, context: { moves: [], next: null } },
  ({ moves, output, error }, { doing, context }) => {
    const onItsWay = (sent) => ({ doing: 'waiting', context: { moves: sent, next: null } });
    // Only a move that was taken is followed. Of several that would follow it, the last does.
    const taken = context.next ? onItsWay(context.next) : FREE;
    return {
      SEND: doing === 'waiting' ? { context: { ...context, next: moves } } : onItsWay(moves),
      'done send': output ? told(output) : taken,
      'error send': told(`The move was not sent: ${error}`),
      OWNER_CHANGED: FREE,
      wait: told('The game has not answered. Try again.'),
    };
  },
  {
    ready: ['thinking', ['SEND']],
    waiting: ['waiting', ['SEND', 'done send', 'error send', 'OWNER_CHANGED']],
  },
);

/** While a move is on its way, the only press that counts is one that may follow. */
const sending = {
  ...sendingTables,
  always(seen) {
    sendingTables.always(seen);
    const isRollTaken = seen.legalMoves.some(({ moves }) => moves?.[0].type === 'ROLL');
    expect(isRollTaken).toBe(seen.expected.doing === 'thinking');
  },
};

const QUIET = { doing: 'nothing', context: { text: null } };
const notice = flowModel(
  noticeGame,
  QUIET,
  ({ text }, { context }) => {
    const retracted = context.text ? [{ type: 'retractText', text: context.text }] : [];
    return {
      SHOW: {
        doing: 'reading',
        context: { text },
        cues: [...retracted, { type: 'announceText', text }],
      },
      OUTDATED: { ...QUIET, cues: retracted },
    };
  },
  { quiet: ['nothing', ['SHOW']], showing: ['reading', ['SHOW', 'OUTDATED']] },
);

const PLAYING = { doing: 'playing', context: { name: null } };
const dialog = flowModel(
  dialogGame,
  PLAYING,
  ({ name }) => ({ OPEN: { doing: 'reading', context: { name } }, CLOSE: PLAYING }),
  { closed: ['playing', ['OPEN']], open: ['reading', ['CLOSE']] },
);

const answers = flowModel(
  answersGame,
  { doing: 'guessing along' },
  () => ({ SHOW: { doing: 'judging' }, HIDE: { doing: 'guessing along' } }),
  { hidden: ['guessing along', ['SHOW']], shown: ['judging', ['HIDE']] },
);

export default [sending, notice, dialog, answers];
