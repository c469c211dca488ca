import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { patch } from '../../../machines/room/delta';
import { expect, QUICK, test as base, useSettings } from '../test';

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

async function startServer(flags: string[]) {
  const data = mkdtempSync(join(tmpdir(), 'statecade-rooms-'));
  let child;
  async function start(port: string) {
    const command = [
      'tools/cli/statecade.js',
      'serve',
      '--json',
      '--port',
      port,
      '--data',
      data,
      ...flags,
    ];
    child = spawn(
      process.execPath,
      ['--import', './tests/e2e/room/seeded-secrets.js', ...command],
      {
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    );
    return JSON.parse(String(await once(child.stdout, 'data'))).url;
  }
  async function kill() {
    if (child.kill('SIGKILL')) {
      await once(child, 'exit');
    }
  }
  const url: string = await start('0');
  return {
    url,
    kill,
    restart: () => start(new URL(url).port),
    /** The set-up of a room's last game, which is how a test learns its secrets. */
    setupOf: (code: string) =>
      readFileSync(join(data, code, 'journal.jsonl'), 'utf8')
        .split('\n')
        .filter((line) => line.includes('"deal"'))
        .map((line) => JSON.parse(line)[1].deal.setup)
        .at(-1),
    stop: () => kill().then(() => rmSync(data, { recursive: true })),
  };
}

/** A device. It keeps all that its page is sent, and from that knows what the page knows. */
export class RoomPage {
  readonly messages = [];
  room;
  table;

  constructor(readonly page: Page) {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        const [text] = /\[\d+,\{"type".*$/s.exec(payload.toString()) ?? [];
        const [, message] = JSON.parse(text ?? '[]');
        this.messages.push(message);
        if (message?.type === 'update') {
          this.room = patch(this.room, message.room);
          this.table = patch(this.table, message.table);
        }
      }),
    );
  }

  get view() {
    return this.table?.view;
  }

  button = (name) => this.page.getByRole('button', { name, exact: true });
  strip = () => this.page.getByRole('region', { name: 'Room', exact: true });
  seat = (name) => this.page.getByRole('list', { name: 'Seats' }).getByRole('listitem', { name });
  until = (isMet) => expect.poll(isMet, { intervals: [20], timeout: 60_000 }).toBeTruthy();

  /** From the dialog that Play with friends has opened. */
  async openRoom(name: string) {
    await this.page.getByLabel('Your name').fill(name);
    await this.button('Open a room').click();
    const link = await this.page.getByLabel('Link to this room').inputValue();
    return { link, code: link.slice(-6) };
  }

  async join(link: string, name: string) {
    await this.page.goto(link);
    await this.page.getByLabel('Your name').fill(name);
    await this.button('Join').click();
    await this.button('Room').waitFor();
    return this;
  }

  async host(game: string, name = 'Red') {
    await this.page.goto(`#/${game}`);
    await this.button('Play with friends').first().click();
    return this.openRoom(name);
  }

  async expectInHistory(text: string) {
    const page = await this.page.context().newPage();
    await page.goto('#/');
    await page.getByRole('button', { name: 'Records' }).click();
    await expect(
      page.getByRole('dialog').getByRole('listitem').filter({ hasText: text }),
    ).toHaveCount(1);
    await page.close();
  }
}

/** Tests with a real server of their own, and devices that share no storage. */
export const test = base.extend({
  flags: [[], { option: true }],
  async server({ flags }, use) {
    const server = await startServer(flags);
    await use(server);
    await server.stop();
  },
  async device({ browser, server }, use, testInfo) {
    const [contexts, faults] = [[], []];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context.on('weberror', (failure) => faults.push(failure.error().stack)));
      const page = await context.newPage();
      await useSettings(page, QUICK);
      // What a plain http address on a school's network lacks, and WebGL, which is slow in software.
      await context.addInitScript(() => {
        Object.defineProperties(crypto, {
          subtle: { value: undefined },
          randomUUID: { value: undefined },
        });
        Object.defineProperty(navigator, 'clipboard', { value: undefined });
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
          return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
        };
      });
      return new RoomPage(page);
    });
    for (const [index, context] of contexts.entries()) {
      if (testInfo.status !== testInfo.expectedStatus) {
        await context.pages()[0].screenshot({ path: testInfo.outputPath(`device-${index}.png`) });
      }
      await context.close();
    }
    expect(faults).toEqual([]);
  },
});
