/* The charts of a room and of a device, each dressed as a game. */
import { loneGame } from '../../../machines/inspector';
import { connectionMachine, invitingMachine, roomMachine } from '../../../machines/room';
import { done, emitting, failed } from '../harness/side-chart';

export const arrival = (name: string, isScreen = false) => ({
  type: 'JOIN',
  name,
  key: `key of ${name}`,
  isScreen,
});
export const presence = (...connected: number[]) => ({ type: 'PRESENCE', connected });
export const cut = (code: string) => ({ type: 'CUT', refusal: { code } });

const both = (eventWith) => [true, false].map(eventWith);

export const roomGame = loneGame({
  machine: roomMachine,
  input: { seatCount: 2 },
  events: [
    ...[arrival('Red'), arrival('Blue'), arrival('Board', true)],
    ...[presence(0), presence(1), presence(0, 1), presence()],
    ...[0, 1, null].map((seat) => ({ type: 'PLACE', member: 0, seat })),
    ...both((isScreen) => ({ type: 'SET_SCREEN', member: 1, isScreen })),
    ...both((isOn) => ({ type: 'SET_STAND_IN', seat: 0, isOn })),
    ...both((isLocked) => ({ type: 'SET_LOCK', isLocked })),
    ...[2, 3].map((count) => ({ type: 'SET_SEATS', count })),
    ...[60, null].map((seconds) => ({ type: 'SET_TIMER', seconds })),
    ...[0, 1].map((member) => ({ type: 'PASS_HOST', member })),
    { type: 'REMOVE', member: 2 },
  ],
});

export const PASSING_TROUBLE = ['unreachable', 'cannotStore', 'restarting', 'tooManyRooms'];
export const NAME_WANTED = ['unknownToken', 'needsName'];
const FINAL_WORDS = ['locked', 'removed', 'closed', 'noSuchRoom', 'roomFull'];

export const connectionGame = loneGame({
  machine: connectionMachine,
  input: { newcomer: null },
  events: [
    ...both((isScreen) => ({ type: 'JOIN', name: isScreen ? 'Board' : 'Red', isScreen })),
    ...[...PASSING_TROUBLE, ...NAME_WANTED, ...FINAL_WORDS].map(cut),
  ],
});

export const OWN_SERVER = 'https://games.example/';

export const invitingGame = loneGame({
  machine: emitting(invitingMachine, {
    enterRoom: ({ server, name }, code) => ({ server, name, code }),
  }),
  input: { server: OWN_SERVER },
  events: [
    { type: 'USE_SERVER', server: 'https://rooms.example/' },
    { type: 'OPEN', name: 'Red' },
    done('find'),
    failed('find', 'Nobody answers.'),
    done('open', 'K7PXC3'),
    failed('open', 'There is no space.'),
  ],
});
