import { flowModel } from '../harness/flow-model';
import { answerGame, flickGame, listEditorGame, titleGame } from './flow-charts';

const NO_DIALOG = { doing: 'looking', context: { paste: null } };
const STARTED = { ...NO_DIALOG, cues: [{ type: 'started' }] };
const title = flowModel(
  titleGame,
  NO_DIALOG,
  ({ paste, repeatsPuzzles }) => ({
    START: repeatsPuzzles ? { doing: 'asking to repeat' } : STARTED,
    CONFIRM: STARTED,
    OPEN_SETTINGS: { doing: 'changing settings' },
    OPEN_PLAYERS: { doing: 'naming players' },
    OPEN_LISTS: { doing: 'choosing a list' },
    PASTE: { doing: 'choosing a list', context: { paste } },
    CLOSE: NO_DIALOG,
  }),
  {
    overview: ['looking', ['OPEN_SETTINGS', 'OPEN_PLAYERS', 'OPEN_LISTS', 'PASTE', 'START']],
    confirmingRepeat: ['asking to repeat', ['CONFIRM', 'OPEN_LISTS', 'CLOSE']],
    settings: ['changing settings', ['CLOSE']],
    players: ['naming players', ['CLOSE']],
    lists: ['choosing a list', ['CLOSE']],
  },
);

const answer = flowModel(
  answerGame,
  { doing: 'typing' },
  ({ fits }) => ({
    SUBMIT: !fits ? { doing: 'mending it' } : { doing: 'typing', cues: [{ type: 'answered' }] },
  }),
  { typing: ['typing', ['SUBMIT']], notTaken: ['mending it', ['SUBMIT']] },
);

const HANDS_OFF = { doing: 'nothing', context: { pointerId: null } };
const LET_GO = { ...HANDS_OFF, doing: 'letting go' };
const flick = flowModel(
  flickGame,
  HANDS_OFF,
  ({ pointerId, speed }, { context }) => ({
    GRAB: { doing: 'dragging', context: { pointerId } },
    RELEASE: pointerId === context.pointerId && { ...LET_GO, cues: [{ type: 'flicked', speed }] },
    CANCEL: LET_GO,
    'done spring': HANDS_OFF,
    SPIN_STARTED: HANDS_OFF,
  }),
  {
    free: ['nothing', ['GRAB', 'SPIN_STARTED']],
    held: ['dragging', ['RELEASE', 'CANCEL', 'SPIN_STARTED']],
    springingBack: ['letting go', ['GRAB', 'done spring', 'SPIN_STARTED']],
  },
);

const SELECTING = ['SELECT', 'NEW_PUZZLE'];
const listEditor = flowModel(
  listEditorGame,
  { doing: 'adding', context: { index: 0 } },
  ({ index, rowsLeft }, { context }) => ({
    SELECT: { doing: 'updating', context: { index } },
    NEW_PUZZLE: { doing: 'adding' },
    // The next puzzle moves up into the gap. After the end of the list, the one before is selected.
    REMOVE:
      rowsLeft === 0
        ? { doing: 'adding' }
        : context.index === rowsLeft && { context: { index: context.index - 1 } },
  }),
  {
    adding: ['adding', SELECTING],
    updating: ['updating', [...SELECTING, 'REMOVE']],
  },
);

export default [title, answer, flick, listEditor];
