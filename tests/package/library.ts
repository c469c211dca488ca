/* `statecade/inspector` in a plain Vite app, which has the packed file installed and no framework. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { build, createServer, preview } from 'vite';

const FILES = {
  'index.html': `<!doctype html><html lang="en"><link rel="icon" href="data:," />
<style>* { color: rgb(255, 0, 0) !important; letter-spacing: 9px } button { display: none } :root { --ground: pink; font-size: 40px }</style>
<body><output></output><a href="#">knock</a><script type="module" src="/main.ts"></script>`,
  'door.ts': `import { assign, setup } from 'xstate';
export const door = setup({ guards: { isLoud: ({ context }) => context.knocks > 0 } }).createMachine({
  id: 'door',
  context: { knocks: 0 },
  initial: 'open',
  on: { KNOCK: { actions: assign({ knocks: ({ context }) => context.knocks + 1 }) } },
  states: { open: { after: { 600000: 'shut' } }, shut: { on: { PUSH: { guard: 'isLoud', target: 'open' } } } },
});`,
  'main.ts': `/// <reference types="vite/client" />
import { createActor } from 'xstate';
import { attachInspector } from 'statecade/inspector';
import { door } from './door';

const actor = createActor(door);
actor.subscribe(({ value, context }) => (document.querySelector('output')!.value = value + ' ' + context.knocks));
actor.start();
document.querySelector('a')!.onclick = () => actor.send({ type: 'KNOCK' });
const inspector = attachInspector(actor, { sources: import.meta.glob('./door.ts', { query: '?raw', import: 'default' }) });
addEventListener('keydown', inspector.detach);
// @ts-expect-error: the types know that a machine is no actor
export const mistake = () => attachInspector(door);`,
};

async function useInspector(page, url) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.clock.install();
  await page.goto(url);
  const output = page.locator('body > output');
  const panel = page.getByRole('region', { name: 'Inspector' });
  const press = (name) => panel.getByRole('button', { name, exact: true }).click();
  await expect(panel.locator('[data-chart-state="door.open"]')).toHaveAttribute(
    'data-lit',
    'active',
    { timeout: 60_000 },
  );

  await expect(panel).toHaveCSS('background-color', 'rgb(18, 13, 38)');
  await expect(panel).toHaveCSS('font-size', '12.8px');
  await expect(panel).toHaveCSS('letter-spacing', 'normal');
  await expect(output).toHaveCSS('box-sizing', 'content-box');
  assert.equal(
    await page.evaluate('document.styleSheets.length + document.adoptedStyleSheets.length'),
    1,
  );

  await press('Pause');
  await page.clock.fastForward(700_000);
  await expect(output).toHaveText('open 0');
  await press('Step');
  await expect(output).toHaveText('shut 0');
  await page.getByText('knock', { exact: true }).click();
  await expect(panel.getByRole('option').last()).toContainText(/KNOCK.*app → door/);
  await press('[isLoud] true');
  await expect(panel).toContainText('door.ts:2');
  await press('Send PUSH');
  await expect(output).toHaveText('open 1');
  await press('Back');
  await expect(panel.locator('[data-active="door.shut"]')).toBeVisible();
  await expect(output).toHaveText('open 1');

  // A key in the inspector is not the app's, and one outside it takes the inspector away.
  await page.keyboard.press('x');
  await press('Present');
  await page.getByText('knock', { exact: true }).press('x');
  await expect(panel).toHaveCount(0);
  await page.clock.fastForward(700_000);
  await expect(output).toHaveText('shut 1');
  assert.deepEqual(errors, []);
}

/** `folder` has the package installed. Vite and TypeScript are the checkout's. */
export async function tryLibrary(folder, browser) {
  Object.entries(FILES).forEach(([name, text]) => writeFileSync(join(folder, name), text));
  const options = '--noEmit --strict --skipLibCheck --module esnext --moduleResolution bundler';
  writeFileSync(
    join(folder, 'main.ts'),
    FILES['main.ts'].replace(
      'types="vite/client"',
      `path="${resolve('node_modules/vite/client.d.ts')}"`,
    ),
  );
  execFileSync(resolve('node_modules/.bin/tsc'), [...options.split(' '), 'main.ts'], {
    cwd: folder,
    stdio: 'inherit',
  });

  const address = { host: '127.0.0.1', port: 0 };
  const config = {
    root: folder,
    configFile: false,
    logLevel: 'error',
    server: address,
    preview: address,
  };
  const built = async () => (await build(config), preview(config));
  for (const start of [async () => (await createServer(config)).listen(), built]) {
    const server = await start();
    try {
      await useInspector(await browser.newPage(), server.resolvedUrls.local[0]);
    } finally {
      await server.close();
    }
  }
}
