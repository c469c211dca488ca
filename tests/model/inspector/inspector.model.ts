import { expect } from 'vitest';
import { defineModel } from '../harness/model';
import { expectToTake, kindOf, only } from '../harness/side-chart';
import { BREAKPOINT, inspectorGame, READER } from '../shell/boards';

const OPENED = {
  pinned: null,
  showsSecrets: false,
  isSet: false,
  isStopped: false,
  dialog: 'none',
};

const ANSWERS = {
  none: ['PLAY_ON', 'OPEN_RECORD'],
  playOn: ['CONFIRM', 'CANCEL'],
  reading: [`done ${READER}`, `error ${READER}`],
  replace: ['CONFIRM', 'CANCEL'],
  refusal: ['CANCEL'],
};

function after(was, step, losesNothing) {
  const changes = {
    PIN_CHART: { pinned: step.chart },
    FOLLOW: { pinned: null },
    TOGGLE_SECRETS: { showsSecrets: !was.showsSecrets },
    TOGGLE_BREAKPOINT: { isSet: !was.isSet },
    HIT: { isStopped: true },
    MOVED_ON: { isStopped: false },
    PLAY_ON: { dialog: 'playOn' },
    OPEN_RECORD: { dialog: 'reading' },
    [`done ${READER}`]: { dialog: losesNothing ? 'none' : 'replace' },
    [`error ${READER}`]: { dialog: 'refusal' },
    CONFIRM: { dialog: 'none' },
    CANCEL: { dialog: 'none' },
  };
  return { ...was, ...changes[kindOf(step)] };
}

const means =
  (facts) =>
  ({ expected }) =>
    expect(expected).toMatchObject(facts);

const inspectorModel = (name, losesNothing) =>
  defineModel({
    name: 'inspector',
    game: inspectorGame(losesNothing),
    // The four regions are apart from each other, so one search takes the dialogs alone.
    searches: [{ name, setup: null, moves: only(Object.values(ANSWERS).flat()) }],
    playOuts: [{ name: `${name}, with every control`, setup: null, mostSteps: 200 }],
    account: {
      open: () => OPENED,
      update: ({ expected, step }) => after(expected, step, losesNothing),
    },
    always({ snapshot, expected, legalMoves }) {
      expect(snapshot.context).toEqual({
        pinnedChart: expected.pinned,
        pinnedActor: null,
        breakpoints: expected.isSet ? [BREAKPOINT] : [],
        hit: expected.isStopped ? BREAKPOINT : null,
        record: expected.dialog === 'replace' ? 'a record' : null,
        problem:
          expected.dialog === 'refusal' ? { file: null, causes: ['A sample failure'] } : null,
      });
      expectToTake(legalMoves, [
        ...['PIN_CHART', 'TOGGLE_SECRETS', 'TOGGLE_BREAKPOINT'],
        ...(expected.pinned ? ['FOLLOW'] : []),
        expected.isStopped ? 'MOVED_ON' : 'HIT',
        ...ANSWERS[expected.dialog],
      ]);
    },
    states: {
      'inspector.chart.following': means({ pinned: null }),
      'inspector.chart.pinned': means({ pinned: 'match' }),
      'inspector.secrets.covered': means({ showsSecrets: false }),
      'inspector.secrets.shown': means({ showsSecrets: true }),
      'inspector.breakpoints.watching': means({ isStopped: false }),
      'inspector.breakpoints.stopped': means({ isStopped: true }),
      'inspector.replacing.idle': means({ dialog: 'none' }),
      'inspector.replacing.confirmingPlayOn': means({ dialog: 'playOn' }),
      'inspector.replacing.reading': means({ dialog: 'reading' }),
      'inspector.replacing.confirmingOpen': means({ dialog: 'replace' }),
      'inspector.replacing.refused': means({ dialog: 'refusal' }),
    },
  });

export default [
  inspectorModel('a game in progress', false),
  inspectorModel('a game with no move yet', true),
];
