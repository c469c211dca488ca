import type { Page } from '@playwright/test';
import { expect, QUICK, test, useSettings } from '../test';
import { WheelPage } from '../wheel/wheel-page';

interface Posted {
  type: string;
  sessionId: string;
  parentId?: string;
  definition?: string;
  event?: { type: string };
}

/** Stands in for Stately's window, which is never opened. The first `blocked` tries fail. */
async function stubViewer(page: Page, blocked: number): Promise<Posted[]> {
  const posted: Posted[] = [];
  await useSettings(page, QUICK);
  await page.exposeFunction('postToViewer', (message: Posted) => posted.push(message));
  await page.addInitScript((refusals) => {
    let tries = 0;
    Reflect.set(window, 'open', () => {
      tries += 1;
      if (tries <= refusals) {
        return null;
      }
      window.postMessage({ type: '@statelyai.connected' });
      return { postMessage: Reflect.get(window, 'postToViewer') };
    });
  }, blocked);
  return posted;
}

const actorsOf = (posted: Posted[]) => posted.filter(({ type }) => type === '@xstate.actor');

test('the viewer hears of each machine, and of what happens', async ({ page }) => {
  const posted = await stubViewer(page, 0);
  await new WheelPage(page).openRound('TOWN HALL', { address: '#/wheel?seed=7&inspect=stately' });
  await expect.poll(() => actorsOf(posted).length).toBe(2);
  const [show, round] = actorsOf(posted);
  expect(round?.parentId).toBe(show?.sessionId);
  expect(JSON.parse(round!.definition!)).toMatchObject({ id: 'wheel-round', states: { Spin: {} } });

  await page
    .getByRole('region', { name: 'Controls' })
    .getByRole('button', { name: /^Spin/ })
    .click();
  const aboutSpin = () => posted.filter(({ event }) => event?.type === 'SPIN');
  await expect.poll(aboutSpin).toMatchObject([
    { type: '@xstate.event', sessionId: round?.sessionId },
    { type: '@xstate.snapshot', snapshot: { value: { Spin: 'Turning' } } },
  ]);
});

test('a blocked window can be opened from a notice', async ({ page }) => {
  const posted = await stubViewer(page, 1);
  await page.goto('./#/witch?seed=7&inspect=stately');
  await expect(page.getByText('The browser blocked the window')).toBeVisible();
  expect(posted).toEqual([]);
  await page.getByRole('button', { name: 'Open it' }).click();
  await expect.poll(() => actorsOf(posted).map(({ sessionId }) => sessionId)).toEqual(['witch']);
});
