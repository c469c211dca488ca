import { expect } from 'vitest';
import { defineModel } from '../harness/model';
import { expectToTake, kindOf } from '../harness/side-chart';
import { answerGame, flickGame, listEditorGame, moveGame, titleGame } from './flow-charts';

/**
 * The account holds what the player is `doing`, the chart's context, and what the last step emitted.
 * `states` gives, for each state, what is being done there and the events that it takes.
 */
function flowModel(game, opened, changesBy, states) {
  const check =
    ([doing, kinds]) =>
    ({ expected, legalMoves }) => {
      expect(doing).toBe(expected.doing);
      expectToTake(legalMoves, kinds);
    };
  return defineModel({
    name: game.id,
    game,
    searches: [{ name: 'its start', setup: null, differBy: ({ context }) => context }],
    playOuts: [{ name: 'its start', setup: null, mostSteps: 200 }],
    account: {
      open: () => ({ context: {}, cues: [], ...opened }),
      update: ({ expected, step }) => ({
        ...expected,
        cues: [],
        ...changesBy(step, expected)[kindOf(step)],
      }),
    },
    always({ snapshot, cues, expected }) {
      expect([snapshot.context, cues]).toEqual([expected.context, expected.cues]);
    },
    states: Object.fromEntries(
      Object.entries(states).map(([state, row]) => [`${game.id}.${state}`, check(row)]),
    ),
  });
}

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

const NO_MOVE = { doing: 'thinking', context: { reason: null } };
const refused = (reason) => ({ doing: 'reading why not', context: { reason } });
const move = flowModel(
  moveGame,
  NO_MOVE,
  ({ output, error }) => ({
    MOVE: { ...NO_MOVE, doing: 'waiting' },
    'done send': output ? refused(output) : NO_MOVE,
    'error send': refused(error),
    GAME_CHANGED: NO_MOVE,
  }),
  {
    ready: ['thinking', ['MOVE']],
    sending: ['waiting', ['done send', 'error send']],
    refused: ['reading why not', ['MOVE', 'GAME_CHANGED']],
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

export default [title, move, answer, flick, listEditor];
