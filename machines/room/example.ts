import type { Example } from '../kit';
import { connectionMachine } from './device/connection.machine';
import { invitingMachine } from './device/inviting.machine';
import { roomMachine } from './server/room.machine';

export const example: Example = {
  others: [
    {
      machine: roomMachine,
      input: { seatCount: 3 },
      events: [
        { type: 'JOIN', name: 'Red', key: 'red', isScreen: false },
        ...[[0], [1], []].map((connected) => ({ type: 'PRESENCE', connected })),
        { type: 'PLACE', member: 0, seat: 1 },
        { type: 'SET_SCREEN', member: 0, isScreen: true },
        { type: 'SET_STAND_IN', seat: 0, isOn: true },
        { type: 'SET_SEATS', count: 2 },
        { type: 'SET_LOCK', isLocked: true },
        { type: 'SET_TIMER', seconds: 60 },
        { type: 'REMOVE', member: 1 },
        { type: 'PASS_HOST', member: 1 },
      ],
    },
    {
      machine: connectionMachine,
      input: { newcomer: null },
      events: [
        { type: 'JOIN', name: 'Red', isScreen: false },
        ...['unreachable', 'unknownToken', 'locked'].map((code) => ({
          type: 'CUT',
          refusal: { code },
        })),
      ],
    },
    {
      machine: invitingMachine,
      input: { server: 'http://localhost:4173/' },
      events: [
        { type: 'USE_SERVER', server: 'https://rooms.example/' },
        { type: 'OPEN', name: 'Red' },
        { type: 'xstate.done.actor.find' },
        { type: 'xstate.done.actor.open', output: 'K7PXC3' },
      ],
    },
  ],
};
