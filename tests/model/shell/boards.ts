/* The shared charts, each dressed as a game, with samples of the events that carry something. */
import { emit } from 'xstate';
import { inspectorMachine, loneGame } from '../../../machines/inspector';
import {
  createLobbyMachine,
  handoverMachine,
  recordsMachine,
  watchingMachine,
} from '../../../machines/shell';
import { matchMachine } from '../../../machines/kit';
import { done, failed } from '../harness/side-chart';

export const lobbyGame = (hasMatch: boolean, isInProgress = hasMatch) =>
  loneGame({
    machine: createLobbyMachine({ load: async () => null, deal: () => undefined }).provide({
      guards: { isGameInProgress: () => isInProgress },
    }),
    input: { choice: 'easy', hasMatch },
    events: [
      { type: 'NEW_GAME', choice: 'hard' },
      { type: 'OPEN', record: 'a record' },
      done('load', 'a theme'),
    ],
  });

/** Seats 0 and 1 are people, and seat 2 is a bot. */
export const handoverGame = loneGame({
  machine: handoverMachine,
  events: [0, 1, 2].flatMap((turn) =>
    [0, 1, null].map((awaited) => ({ type: 'GAME_CHANGED', awaited, turn })),
  ),
});

export const watchingGame = loneGame({
  machine: watchingMachine.provide({
    actions: { goBack: emit(({ context }) => ({ type: `go to ${context.cameFrom}` })) },
  }),
  events: [
    { type: 'WATCH', record: 'a record', cameFrom: null },
    { type: 'WATCH', record: 'another', cameFrom: '#/' },
    { type: 'REVIEW', record: 'a record', cameFrom: null },
    { type: 'REVIEW', record: 'another', cameFrom: '#/' },
  ],
});

export const recordsGame = (hasGame: boolean) =>
  loneGame({
    machine: recordsMachine.provide({
      // What the dialog would do to files and games comes out as cues, so that a model can see it.
      actions: {
        watch: emit(({ context }) => ({ type: `watch ${context.checked}` })),
        playOn: emit(({ context }) => ({ type: `play ${context.checked}` })),
        listAgain: emit(({ context }) => ({ type: `list without ${context.keyToDelete}` })),
      },
      guards: { losesGameInProgress: () => hasGame },
    }),
    events: [
      { type: 'READ', source: 'a file', purpose: 'ask' },
      { type: 'READ', source: 'a save', purpose: 'watch' },
      { type: 'READ', source: 'a save', purpose: 'play' },
      { type: 'DELETE', key: 'save.old' },
      done('read', 'a record'),
    ],
  });

export const matchGame = (entries: readonly number[]) =>
  loneGame({
    machine: matchMachine,
    events: [
      ...entries.map((entry) => ({ type: 'REWIND', entry })),
      ...[true, false].map((isHeld) => ({ type: 'HOLD', isHeld })),
    ],
  });

export const READER = '0.inspector.replacing.reading';
export const BREAKPOINT = { kind: 'state', chart: 'match', name: 'match.rewound' };

export const inspectorGame = (losesNothing: boolean) =>
  loneGame({
    machine: inspectorMachine.provide({ guards: { losesNothing: () => losesNothing } }),
    events: [
      { type: 'PIN_CHART', chart: 'match' },
      { type: 'TOGGLE_BREAKPOINT', breakpoint: BREAKPOINT },
      { type: 'HIT', breakpoint: BREAKPOINT },
      done(READER, 'a record'),
      failed(READER),
    ],
  });
