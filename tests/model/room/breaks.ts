import type { Break } from '../harness/break';

const ROOM = 'machines/room/server/room.machine.ts';
const CONNECTION = 'machines/room/device/connection.machine.ts';

export default [
  {
    file: ROOM,
    from: "JOIN: { actions: 'join' }",
    to: "JOIN: { actions: ['join', 'seatNewcomer'] }",
  },
  { file: ROOM, from: "RESUME: 'running'", to: "RESUME: '#room.open.game.playing.paused'" },
  { file: ROOM, from: 'context.connected.length === 0', to: 'false' },
  { file: ROOM, from: '(deputy ?? host)', to: 'host' },
  {
    file: CONNECTION,
    from: "guard: 'wantsName', target: 'naming'",
    to: "guard: 'wantsName', target: 'refused'",
  },
  { file: CONNECTION, from: 'Math.min(3000, ', to: 'Math.min(Infinity, ' },
  {
    file: CONNECTION,
    from: 'newcomer: null, refusal: null, failures: 0',
    to: 'refusal: null, failures: 0',
  },
  {
    file: 'machines/room/device/inviting.machine.ts',
    from: "onError: { target: 'naming'",
    to: "onError: { target: 'needingServer'",
  },
] satisfies Break[];
