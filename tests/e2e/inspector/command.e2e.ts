/* `statecade inspect`, on a project outside the checkout. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { COMMAND } from '../../support/command';
import { SHOP, writeProject } from '../../support/own-machines';
import { test as base, expect, expectAccessible } from '../test';
import { inspectorPage } from './inspector-page';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async shopFile({}, use) {
    const folder = writeProject(SHOP);
    await use(join(folder, 'shop.ts'));
    rmSync(folder, { recursive: true });
  },
  async baseURL({ shopFile }, use) {
    const args = [...COMMAND, 'inspect', shopFile, '--port', '0', '--json'];
    const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
    const [line] = await once(createInterface(server.stdout), 'line');
    await use(JSON.parse(line).url);
    server.kill();
  },
});

async function openShop(page) {
  await page.goto('/');
  await page.getByRole('textbox', { name: 'owner' }).fill('Red');
  await page.keyboard.press('Enter');
  const inspector = inspectorPage(page);
  await inspector.expectLit('(machine).open.lamp.off');
  return inspector;
}

async function add(inspector, name) {
  await inspector.button('Send ADD').click();
  await inspector.panel.getByRole('textbox', { name: 'name', exact: true }).fill(name);
  await inspector.panel.getByRole('form').getByRole('button', { name: 'Send' }).click();
}

test('it asks for the input, and runs the machine to its output', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByRole('alert')).toContainText(/could not start: .*trim/);
  await expectAccessible(page);
  const inspector = await openShop(page);
  await expect(inspector.way('PAY')).toContainText('[context.items.length > 0] false');

  await add(inspector, 'tea');
  await expect(inspector.result).toContainText('Refused: No transition takes ADD now.');
  await page.getByRole('switch', { name: 'isAllowed' }).check();
  await add(inspector, 'tea');
  await add(inspector, 'jam');
  await expect(inspector.way('ADD')).toContainText('[not isFull and isAllowed] false');
  await expectAccessible(page);

  await inspector.actor(/^jam fresh/).click();
  await inspector.button('Send DROP').click();
  await expect(inspector.actor(/^(tea|jam)/)).toHaveText(['tea fresh', 'jam dropped']);
  await inspector.actor(/^shop/).click();
  await inspector.button('Send PAY').click();
  await expect(inspector.status).toHaveText('Finished');
  await expect(page.getByRole('tree', { name: 'Output' })).toHaveText('sold 2');
  await inspector.button('Start again').click();
  await inspector.expectLit('(machine).open.basket');
});

test('a wildcard, a history state and a delay can all be driven, and a guard shows its own file', async ({
  page,
}) => {
  const inspector = await openShop(page);
  await inspector.button('Send switch.*').click();
  await inspector.panel.getByRole('textbox', { name: 'type' }).fill('switch.up');
  await page.keyboard.press('Enter');
  await inspector.button('Send LUNCH').click();
  await inspector.button('Send BACK').click();
  await inspector.expectLit('(machine).open.lamp.on');
  await inspector.button('Step').click();
  await inspector.expectLit('(machine).open.lamp.off');

  await inspector
    .way('ADD')
    .getByRole('button', { name: /^.not isFull/ })
    .click();
  await expect(inspector.chosenSource).toContainText('export const isFull');
  await expect(inspector.panel).toContainText('lib/limits.ts:1');
});

test('it reloads on a save, keeps the input, and says when the file is broken', async ({
  page,
  shopFile,
}) => {
  const inspector = await openShop(page);
  for (const [text, cause] of [
    ['export const = 1;', /line 1: Expected identifier/],
    ['throw new Error("no key");', /threw as it loaded: no key/],
    ['export const size = 1;', /exports no machine, only size/],
  ]) {
    writeFileSync(shopFile, text);
    await expect(page.getByRole('main')).toContainText(cause);
  }
  await expectAccessible(page);
  writeFileSync(shopFile, SHOP['shop.ts'].replace('LUNCH', 'SIESTA'));
  await expect(inspector.button('Send SIESTA')).toBeVisible();
  await inspector.tab('Context');
  await expect(inspector.panel.getByRole('treeitem', { name: /^owner/ })).toContainText('"Red"');
});

test('it serves nothing but the inspector and the bundle, and only under its own name', async ({
  baseURL,
  request,
}) => {
  const { port } = new URL(baseURL!);
  async function statusOf(path, host = `localhost:${port}`) {
    const [response] = await once(
      get({ host: '127.0.0.1', port, path, headers: { host } }),
      'response',
    );
    return response.resume().statusCode;
  }
  for (const path of [
    '/.env',
    '/shop.ts',
    '/lib/limits.ts',
    '/../package.json',
    '/%2e%2e/.env',
    '/node_modules/prices/index.js',
  ]) {
    expect(await statusOf(path), path).toBe(404);
  }
  expect([await statusOf('/module.js'), await statusOf('/module.js', 'example.com')]).toEqual([
    200, 403,
  ]);
  expect(await (await request.get('/module.js')).text()).not.toContain('hunter2');
});
