import type { Break } from '../harness/break';

export default [
  { file: 'machines/inspector/inspector.machine.ts', from: "exit: 'forgetHit',", to: '' },
] satisfies Break[];
