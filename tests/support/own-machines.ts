/* Machines as other people write them, in a folder outside the checkout with nothing installed. */
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const SHOP = {
  'tsconfig.app.json': '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }',
  'node_modules/prices/package.json': '{ "name": "prices", "main": "index.js" }',
  'node_modules/prices/index.js': 'exports.TEA = 3;',
  'lib/limits.ts': 'export const isFull = ({ context }: any) => context.items.length >= 2;',
  'shop.css': 'body { color: red }',
  '.env': 'PASSWORD=hunter2',
  'shop.ts': `import { and, assign, createMachine, fromPromise, not, sendParent, setup } from 'xstate';
import { TEA } from 'prices';
import { isFull } from '@/limits';
import './shop.css';

console.log('The shop is loading.');
setInterval(() => {}, 1000);

const item = createMachine({ initial: 'fresh', states: { fresh: { on: { DROP: 'dropped' } }, dropped: {} } });

export const shop = setup({
  types: {} as { input: { owner: string }; context: { owner: string; items: unknown[] } },
  actors: { item, pay: fromPromise(async () => TEA) },
  guards: { isFull },
}).createMachine({
  context: ({ input }) => ({ owner: input.owner.trim(), items: [] }),
  output: ({ context }) => ({ sold: context.items.length }),
  initial: 'open',
  states: {
    open: {
      type: 'parallel',
      states: {
        basket: {
          on: {
            ADD: {
              guard: and([not('isFull'), 'isAllowed']),
              actions: assign({
                items: ({ context, event, spawn }) => [...context.items, spawn('item', { id: event.name })],
              }),
            },
          },
        },
        lamp: { initial: 'off', states: { off: { on: { 'switch.*': 'on' } }, on: { after: { 600000: 'off' } }, last: { type: 'history' } } },
      },
      on: { PAY: { guard: ({ context }) => context.items.length > 0, target: 'paying' }, LUNCH: 'shut' },
    },
    shut: { entry: sendParent({ type: 'SHUT' }), on: { BACK: 'open.lamp.last' } },
    paying: { invoke: { src: 'pay', onDone: 'paid', onError: 'open' } },
    paid: { type: 'final' },
  },
});

export const aDoor = createMachine({ id: 'door', initial: 'shut', states: { shut: {} } });
`,
};

export function writeProject(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'statecade-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
