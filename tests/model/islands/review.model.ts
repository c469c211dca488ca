import { flowModel } from '../harness/flow-model';
import { browsingGame, reviewGame } from './review-charts';

function atWork(context) {
  const left = context.course && context.course.choiceCount - context.verdicts.length;
  const doing = left === null ? 'waiting for anything' : left ? 'waiting for more' : 'reading all';
  return { doing, context: { ...context, cause: null } };
}

const review = flowModel(
  reviewGame,
  atWork({ course: null, verdicts: [] }),
  ({ output, error }, { context }) => {
    const failure = { doing: 'reading why not', context: { ...context, cause: error } };
    return {
      'done read': atWork({ ...context, course: output }),
      'done judge': atWork({ ...context, verdicts: context.verdicts.concat(output) }),
      'error read': failure,
      'error judge': failure,
      CANCEL: { doing: 'reading a part' },
      GO_ON: atWork(context),
    };
  },
  {
    reading: ['waiting for anything', ['done read', 'error read', 'CANCEL']],
    judging: ['waiting for more', ['done judge', 'error judge', 'CANCEL']],
    cancelled: ['reading a part', ['GO_ON']],
    failed: ['reading why not', ['GO_ON']],
    complete: ['reading all', []],
  },
);

const ALWAYS = ['SHOW_TURN', 'SHOW_CHOICE', 'PICK_SEAT'];

const browsing = flowModel(
  browsingGame,
  { doing: 'seeing a turn', context: { seat: 0, turn: null, move: null } },
  ({ turn, move, seat }, { context }) => ({
    SHOW_TURN: { doing: 'seeing a turn', context: { ...context, turn, move: null } },
    SHOW_CHOICE: { doing: 'seeing a choice', context: { ...context, move } },
    PICK_SEAT: { doing: 'seeing a turn', context: { ...context, seat, move: null } },
    TRY: { cues: [{ type: 'playOn', move: context.move }] },
  }),
  { turn: ['seeing a turn', ALWAYS], choice: ['seeing a choice', [...ALWAYS, 'TRY']] },
);

export default [review, browsing];
