import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { createMachine } from 'xstate';
import { pickMachine } from '../../../machines/chart';
import { statecade } from '../../support/command';
import { SHOP, writeProject } from '../../support/own-machines';

const IMPORT = "import { createMachine, createActor } from 'xstate';\n";
const DOOR = "createMachine({ initial: 'shut', states: { shut: {} } })";

const folder = writeProject({
  ...SHOP,
  'gate.js': `${IMPORT}export default ${DOOR};`,
  'common.cjs': `const { createMachine } = require('xstate'); module.exports = { hatch: ${DOOR} };`,
  'started.ts': `${IMPORT}export const actor = createActor(${DOOR}).start();`,
  'throws.ts': "const reason: string = 'no key';\n\nthrow new Error(reason);",
  'exits.ts': 'process.exit(3);',
  'none.ts': `${IMPORT}const kept = ${DOOR};\nexport const size = kept.id;`,
  'maker.ts': `${IMPORT}export const makeMachine = () => ${DOOR};`,
  'broken.ts': 'export const a = 1;\nexport const b = ;',
  'lacking.ts': "export { a } from 'left-pad';",
  'browser.ts': 'document.title;',
  'cond.ts': `${IMPORT}export const m = createMachine({ on: { GO: { cond: 'isReady' } } });`,
  'old-import.ts': "import { Machine } from 'xstate';\nexport const m = Machine({});",
  'old-keys.ts': `${IMPORT}export const m = createMachine({ predictableActionArguments: true });`,
  'old/package.json': '{ "dependencies": { "xstate": "^4.38.0" } }',
  'old/door.ts': `${IMPORT}export default ${DOOR};`,
  'notes.txt': 'A door.',
});
afterAll(() => rmSync(folder, { recursive: true }));

const chart = (file, ...options) => statecade(['chart', join(folder, file), ...options]);
const drawn = (file, ...options) =>
  JSON.parse(chart(file, '--format', 'mermaid', '--json', ...options).stdout);

it('draws the first machine that is written, whatever else the file prints or starts', () => {
  const { id, drawing } = drawn('shop.ts');
  expect(id).toBe('shop');
  for (const words of [
    'ADD [not isFull and isAllowed] / assign(items)',
    'switch.#42;',
    '(H) last',
    'done#58; pay',
    'PAY [context.items.length #62; 0]',
  ]) {
    expect(drawing).toContain(words);
  }
  expect(chart('shop.ts').stdout).toMatch(/^<svg[^]*after 600000 ms[^]*<\/svg>\n$/);
});

it.each([
  [['shop.ts', '--export', 'aDoor'], 'door'],
  [['gate.js'], 'gate'],
  [['common.cjs'], 'hatch'],
  [['started.ts'], 'actor'],
])('finds the machine in %j', (args, id) => expect(drawn(...args).id).toBe(id));

it.each([
  ['throws.ts', /it threw as it loaded: no key \(.*throws\.ts, line 3\)/],
  ['exits.ts', /ended the program as it loaded, with the code 3/],
  ['none.ts', /exports no machine, only size; export the one that it makes/],
  ['maker.ts', /makeMachine is a function/],
  ['broken.ts', /line 2: Unexpected ";"/],
  ['lacking.ts', /"left-pad" is imported, and is not installed/],
  ['browser.ts', /document is not defined.*statecade inspect/],
  ['cond.ts', /written for XState 4/],
  ['old-import.ts', /written for XState 4/],
  ['old-keys.ts', /written for XState 4/],
  ['old/door.ts', /written for XState 4/],
  ['notes.txt', /not a \.ts or \.js file/],
  ['absent.ts', /was not found/],
])('says why it cannot draw %s', (file, cause) => {
  expect(chart(file)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
});

it('names the exports when the one that is asked for is not among them', () => {
  expect(chart('shop.ts', '--export', 'till').stderr).toContain(
    'no machine called till, only shop, aDoor',
  );
});

it('does not serve a file that it cannot run', () => {
  expect(statecade(['inspect', join(folder, 'throws.ts')])).toMatchObject({
    status: 1,
    stdout: '',
  });
});

it('beside XState 5, an old key is refused only with the services that would be dropped', () => {
  const exported = { machine: createMachine({ predictableActionArguments: true }) };
  const pick = (text) => pickMachine(exported, { text, borrowsXState: false }).name;
  expect(pick('createMachine(config)')).toBe('machine');
  expect(() => pick('createMachine(config, { services: { load } })')).toThrow(/XState 4/);
});
