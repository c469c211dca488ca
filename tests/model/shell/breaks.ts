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
    file: 'machines/shell/lobby.machine.ts',
    from: "DISMISS: { guard: 'hasMatch', target",
    to: 'DISMISS: { target',
  },
  {
    file: 'machines/shell/lobby.machine.ts',
    from: "target: 'loaded'",
    to: "target: 'dealing'",
  },
  {
    file: 'machines/shell/handover.machine.ts',
    from: "target: '.covered'",
    to: "target: '.holding'",
  },
  {
    file: 'machines/shell/handover.machine.ts',
    from: 'event.turn !== context.holder',
    to: 'false',
  },
  {
    file: 'machines/shell/notice.machine.ts',
    from: "['retractText', 'forgetText']",
    to: "'forgetText'",
  },
  { file: 'machines/shell/sending.machine.ts', from: 'answer !== undefined', to: 'true' },
  { file: 'machines/shell/sending.machine.ts', from: "guard: 'mayFollow', ", to: '' },
  {
    file: 'machines/shell/sending.machine.ts',
    from: 'movesOf(scope), next: null',
    to: 'movesOf(scope)',
  },
] satisfies Break[];
