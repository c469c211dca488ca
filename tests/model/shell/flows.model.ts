import { flowModel } from '../harness/flow-model';
import { dialogGame, noticeGame, sendingGame } from './flow-charts';

const FREE = { doing: 'thinking' };
const told = (reason) => ({ ...FREE, cues: [{ type: 'explain', reason }] });
const sending = flowModel(
  sendingGame,
  FREE,
  ({ output, error }) => ({
    SEND: { doing: 'waiting' },
    'done send': output ? told(output) : FREE,
    'error send': told(`The move was not sent: ${error}`),
    OWNER_CHANGED: FREE,
    wait: told('The game has not answered. Try again.'),
  }),
  {
    ready: ['thinking', ['SEND']],
    waiting: ['waiting', ['done send', 'error send', 'OWNER_CHANGED']],
  },
);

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

export default [sending, notice, dialog];
