import { flowModel } from '../harness/flow-model';
import { answerGame, flickGame, listEditorGame, titleGame } from './flow-charts';

const NO_DIALOG = { doing: 'looking', context: { paste: null } };
const title = flowModel(
  titleGame,
  NO_DIALOG,
  ({ paste }) => ({
    OPEN_SETTINGS: { doing: 'changing settings' },
    OPEN_PLAYERS: { doing: 'naming players' },
    OPEN_LISTS: { doing: 'choosing a list' },
    PASTE: { doing: 'choosing a list', context: { paste } },
    CLOSE: NO_DIALOG,
  }),
  {
    overview: ['looking', ['OPEN_SETTINGS', 'OPEN_PLAYERS', 'OPEN_LISTS', 'PASTE']],
    settings: ['changing settings', ['CLOSE']],
    players: ['naming players', ['CLOSE']],
    lists: ['choosing a list', ['CLOSE']],
  },
);

const answer = flowModel(
  answerGame,
  { doing: 'typing' },
  ({ blanks }) => ({
    SUBMIT: blanks
      ? { doing: 'filling the rest' }
      : { doing: 'typing', cues: [{ type: 'answered' }] },
  }),
  { typing: ['typing', ['SUBMIT']], incomplete: ['filling the rest', ['SUBMIT']] },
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

const SELECTING = ['SELECT_PUZZLE', 'SELECT_SKIPPED', 'NEW_PUZZLE'];
const listEditor = flowModel(
  listEditorGame,
  { doing: 'adding', context: { index: 0 } },
  ({ index, puzzlesLeft }, { context }) => ({
    SELECT_PUZZLE: { doing: 'updating', context: { index } },
    SELECT_SKIPPED: { doing: 'mending', context: { index } },
    NEW_PUZZLE: { doing: 'adding' },
    SUBMIT: { doing: 'adding' },
    // The next puzzle moves up into the gap. After the end of the list, the one before is selected.
    REMOVE:
      puzzlesLeft === 0
        ? { doing: 'adding' }
        : context.index === puzzlesLeft && { context: { index: context.index - 1 } },
  }),
  {
    adding: ['adding', SELECTING],
    updating: ['updating', [...SELECTING, 'REMOVE']],
    mending: ['mending', [...SELECTING, 'SUBMIT']],
  },
);

export default [title, answer, flick, listEditor];
