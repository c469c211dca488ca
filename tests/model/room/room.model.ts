import { expect } from 'vitest';
import { roomMachine } from '../../../machines/room';
import { hostOf, phaseOf } from '../../../machines/room/server/room.machine';
import { defineModel, WAIT } from '../harness/model';
import { anyMove } from '../harness/paths';
import { inChart } from '../harness/screen';
import { expectToTake, only } from '../harness/side-chart';
import { arrival, presence, roomGame } from './boards';
import { inCommand, isHostHere, NEW_ROOM, update } from './rulebook';

const WHILE_OPEN = [
  ...['JOIN', 'PRESENCE', 'PLACE', 'SET_SCREEN', 'SET_LOCK', 'SET_TIMER'],
  ...['REMOVE', 'PASS_HOST', 'CLOSE'],
];
const IN_A_GAME = [...WHILE_OPEN, 'SET_STAND_IN', 'FINISH', 'GATHER'];

const inPhase =
  (phase, kinds) =>
  ({ expected, legalMoves }) => {
    expect(expected.phase).toBe(phase);
    expectToTake(legalMoves, kinds);
  };
const withHost =
  (isHere, hasDeputy) =>
  ({ expected }) =>
    expect([isHostHere(expected), expected.hasDeputy]).toEqual([isHere, hasDeputy]);

function expectedWait(room) {
  if (room.here.length === 0) {
    return 30_000;
  }
  return isHostHere(room) || room.hasDeputy ? null : 120_000;
}

/** Lets the host be missed now and then, but neither closes the room nor leaves it to rest. */
function keepOpen(snapshot, legal, random) {
  const mayWait = snapshot.pause && snapshot.context.connected.length > 0;
  const moves = legal.filter(({ type }) => type !== 'CLOSE');
  return anyMove(snapshot, mayWait ? [...moves, WAIT] : moves, random);
}

const TWO_CAME = [arrival('Red'), arrival('Blue'), presence(0, 1)];

export default defineModel({
  name: 'room',
  game: roomGame,
  searches: [
    {
      name: 'a new room',
      setup: null,
      moves: only([
        'PRESENCE',
        'PASS_HOST',
        'START',
        'PAUSE',
        'RESUME',
        'FINISH',
        'GATHER',
        'CLOSE',
      ]),
    },
    {
      name: 'a room of two',
      setup: null,
      lead: TWO_CAME,
      moves: (_, legal) => legal.filter(({ type }) => !['PRESENCE', 'PASS_HOST'].includes(type)),
    },
  ],
  playOuts: [1, 2, 3].map((seed) => ({
    name: `a busy room, with seed ${seed}`,
    setup: null,
    seed,
    choose: keepOpen,
    mostSteps: 400,
  })),
  account: { open: () => NEW_ROOM, update: ({ expected, step }) => update(expected, step) },
  always({ snapshot: { context }, expected }) {
    expect(context).toMatchObject({
      // One who comes with a name that is taken has a number put after it.
      members: expected.people.map((person) => ({
        ...person,
        name: expect.stringMatching(`^${person.name}( \\d+)?$`),
      })),
      removedKeys: expected.barred,
      host: expected.host,
      connected: expected.here,
      seatCount: expected.seats,
      stoodIn: expected.lent,
      isLocked: expected.isLocked,
      turnSeconds: expected.timer,
      gameNumber: expected.games,
    });
    expect(new Set(context.members.map(({ name }) => name)).size).toBe(expected.people.length);
  },
  states: inChart('room', {
    open({ snapshot: { value, context, pause }, expected }) {
      const now = roomMachine.resolveState({ value, context });
      expect([phaseOf(now), hostOf(now)]).toEqual([expected.phase, inCommand(expected)]);
      expect(pause && pause.dueAt - pause.startedAt).toBe(expectedWait(expected));
    },
    'open.game.gathering': inPhase('gathering', [
      ...WHILE_OPEN,
      'SET_SEATS',
      'DEAL_TEAMS',
      'START',
    ]),
    'open.game.playing.running': inPhase('playing', [...IN_A_GAME, 'PAUSE']),
    'open.game.playing.paused': inPhase('paused', [...IN_A_GAME, 'RESUME']),
    'open.game.over': inPhase('over', [...WHILE_OPEN, 'START', 'GATHER']),
    'open.host.here': withHost(true, false),
    'open.host.away': withHost(false, false),
    'open.host.passedOn': withHost(false, true),
    'open.attendance.empty': ({ expected }) => expect(expected.here).toEqual([]),
    'open.attendance.attended': ({ expected }) => expect(expected.here).not.toEqual([]),
    resting: inPhase('resting', []),
    closed: inPhase('closed', []),
  }),
});
