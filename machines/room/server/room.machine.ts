import { assign, setup } from 'xstate';
import type { Actor, SnapshotFrom } from 'xstate';
import type { Command, Phase } from '../protocol';
import * as rules from './roster';
import type { Newcomer, Roster } from './roster';

/** These are stored, and a room is restored by sending them again. */
export type StoredEvent = Command | ({ type: 'JOIN' } & Newcomer) | { type: 'FINISH' };
export type RoomEvent = StoredEvent | { type: 'PRESENCE'; connected: readonly number[] };

/** An action that applies a rule to one type of event. */
function on<Type extends RoomEvent['type']>(
  type: Type,
  rule: (roster: Roster, event: Extract<RoomEvent, { type: Type }>) => Partial<Roster>,
): (scope: { context: Roster; event: RoomEvent }) => Partial<Roster> {
  const isOfType = (event: RoomEvent): event is Extract<RoomEvent, { type: Type }> =>
    event.type === type;
  return ({ context, event }) => (isOfType(event) ? rule(context, event) : {});
}

export const roomMachine = setup({
  types: { context: {} as Roster, input: {} as { seatCount: number }, events: {} as RoomEvent },
  guards: {
    isHostHere: ({ context }) => context.connected.includes(context.host),
    isHostAway: ({ context }) => !context.connected.includes(context.host),
    isAnyoneHere: ({ context }) => context.connected.length > 0,
    isEveryoneAway: ({ context }) => context.connected.length === 0,
  },
  delays: { hostPatience: 120_000, idleTime: 30_000 },
  actions: {
    join: assign(on('JOIN', rules.join)),
    seatNewcomer: assign(({ context }) => rules.seatNewcomer(context)),
    notePresence: assign(on('PRESENCE', (_, { connected }) => ({ connected }))),
    place: assign(on('PLACE', (roster, { member, seat }) => rules.place(roster, member, seat))),
    setScreen: assign(
      on('SET_SCREEN', (roster, { member, isScreen }) => rules.setScreen(roster, member, isScreen)),
    ),
    setStandIn: assign(
      on('SET_STAND_IN', (roster, { seat, isOn }) => rules.setStandIn(roster, seat, isOn)),
    ),
    resize: assign(on('SET_SEATS', (roster, { count }) => rules.resize(roster, count))),
    dealTeams: assign(({ context }) => rules.dealTeams(context)),
    setLock: assign(on('SET_LOCK', (_, { isLocked }) => ({ isLocked }))),
    setTimer: assign(on('SET_TIMER', (_, { seconds }) => ({ turnSeconds: seconds }))),
    remove: assign(on('REMOVE', (roster, { member }) => rules.remove(roster, member))),
    passHost: assign(on('PASS_HOST', (_, { member }) => ({ host: member }))),
    endStandIns: assign({ stoodIn: [] }),
    beginGame: assign(({ context }) => rules.beginGame(context)),
  },
}).createMachine({
  id: 'room',
  description: 'The life of a room on the server, around the matches that are played in it.',
  context: ({ input }) => rules.emptyRoster(input.seatCount),
  initial: 'open',
  states: {
    open: {
      description: 'The room is in memory, and devices can join it.',
      type: 'parallel',
      on: {
        JOIN: { actions: 'join' },
        PRESENCE: { actions: 'notePresence' },
        PLACE: { actions: 'place' },
        SET_SCREEN: { actions: 'setScreen' },
        SET_LOCK: { actions: 'setLock' },
        SET_TIMER: { actions: 'setTimer' },
        REMOVE: { actions: 'remove' },
        PASS_HOST: { actions: 'passHost' },
        CLOSE: 'closed',
      },
      states: {
        game: {
          description: 'One game after another.',
          initial: 'gathering',
          states: {
            gathering: {
              description: 'People take their seats. Bots will fill those that stay empty.',
              entry: 'endStandIns',
              on: {
                JOIN: { actions: ['join', 'seatNewcomer'] },
                SET_SEATS: { actions: 'resize' },
                DEAL_TEAMS: { actions: 'dealTeams' },
                START: 'playing',
              },
            },
            playing: {
              description: 'A match is dealt from a secret seed. Later arrivals watch.',
              entry: 'beginGame',
              initial: 'running',
              on: { SET_STAND_IN: { actions: 'setStandIn' }, FINISH: 'over', GATHER: 'gathering' },
              states: {
                running: { description: 'Moves pass the gate.', on: { PAUSE: 'paused' } },
                paused: { description: 'The clock and the moves wait.', on: { RESUME: 'running' } },
              },
            },
            over: {
              description: 'Each player gets the record.',
              on: { START: 'playing', GATHER: 'gathering' },
            },
          },
        },
        host: {
          description: 'Who gives the commands.',
          initial: 'away',
          states: {
            here: {
              description: 'The host is connected.',
              always: { guard: 'isHostAway', target: 'away' },
            },
            away: {
              description: 'The room waits a while for its host.',
              always: { guard: 'isHostHere', target: 'here' },
              after: { hostPatience: 'passedOn' },
            },
            passedOn: {
              description: 'Whoever has been in the room longest is host, until the host is back.',
              always: { guard: 'isHostHere', target: 'here' },
            },
          },
        },
        attendance: {
          description: 'Whether anybody is connected.',
          initial: 'empty',
          states: {
            empty: {
              description: 'The game’s clock waits.',
              always: { guard: 'isAnyoneHere', target: 'attended' },
              after: { idleTime: '#room.resting' },
            },
            attended: {
              description: 'The game’s clock may run.',
              always: { guard: 'isEveryoneAway', target: 'empty' },
            },
          },
        },
      },
    },
    resting: {
      description: 'The room leaves memory. The next arrival restores it from the store.',
      type: 'final',
    },
    closed: { description: 'The room and its content are deleted.', type: 'final' },
  },
});

export type RoomChart = Actor<typeof roomMachine>;
export type RoomSnapshot = SnapshotFrom<typeof roomMachine>;

export function phaseOf(snapshot: RoomSnapshot): Phase {
  if (snapshot.matches({ open: { game: 'playing' } })) {
    return snapshot.matches({ open: { game: { playing: 'paused' } } }) ? 'paused' : 'playing';
  }
  return snapshot.matches({ open: { game: 'over' } }) ? 'over' : 'gathering';
}

export function hostOf(snapshot: RoomSnapshot): number {
  const { host, members, connected } = snapshot.context;
  const deputy = members.find(({ id }) => connected.includes(id))?.id;
  return snapshot.matches({ open: { host: 'passedOn' } }) ? (deputy ?? host) : host;
}
