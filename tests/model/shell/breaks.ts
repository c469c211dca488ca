import type { Break } from '../harness/break';

export default [
  {
    file: 'machines/kit/match.machine.ts',
    from: "RETURN: 'present.asBefore'",
    to: "RETURN: 'present.live'",
  },
  {
    file: 'machines/kit/match.machine.ts',
    from: "OPEN: { target: 'present.asBefore'",
    to: "OPEN: { target: 'present.paused'",
  },
  {
    file: 'machines/kit/lobby.machine.ts',
    from: "DISMISS: { guard: 'hasMatch', target",
    to: 'DISMISS: { target',
  },
  { file: 'machines/kit/inspector.machine.ts', from: "exit: 'forgetHit',", to: '' },
] satisfies Break[];
