import type { Break } from '../harness/break';

export default [
  { file: 'machines/inspector/inspector.machine.ts', from: "exit: 'forgetHit',", to: '' },
  { file: 'machines/inspector/panels.machine.ts', from: ", entry: 'closeForm'", to: '' },
  { file: 'machines/inspector/runner.machine.ts', from: ', reenter: true', to: '' },
] satisfies Break[];
