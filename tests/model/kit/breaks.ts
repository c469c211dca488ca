import type { Break } from '../harness/break';

export default [
  {
    file: 'machines/kit/match.machine.ts',
    from: "RETURN: 'present.asBefore'",
    to: "RETURN: 'present.live'",
  },
] satisfies Break[];
