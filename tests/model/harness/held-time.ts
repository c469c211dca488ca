import type { Page } from '@playwright/test';

/**
 * Stops the page's play time, so that a pause lasts for as long as it is looked at. Playwright's own
 * clock would also stop frames and short timers, which the page and axe need.
 */
export function holdTime(page: Page) {
  return page.addInitScript(() => {
    const LONGEST_SHORT_TIMER = 60;
    const { setTimeout: start, clearTimeout: stop } = window;
    const held = new Map();
    let [now, lastId] = [0, 0];
    const firstDue = () => [...held].sort(([, one], [, other]) => one.dueAt - other.dueAt)[0];

    performance.now = () => now;
    Object.assign(window, {
      setTimeout(callback, delay = 0, ...rest) {
        if (delay <= LONGEST_SHORT_TIMER) {
          return start(callback, delay, ...rest);
        }
        held.set(--lastId, { dueAt: now + delay, fire: () => callback(...rest) });
        return lastId;
      },
      clearTimeout: (id) => held.delete(id) || stop(id),
      passTime(milliseconds) {
        const until = now + milliseconds;
        for (let due = firstDue(); due?.[1].dueAt <= until; due = firstDue()) {
          held.delete(due[0]);
          now = due[1].dueAt;
          due[1].fire();
        }
        now = until;
      },
    });
  });
}

export const passTime = (page: Page, milliseconds: number) =>
  page.evaluate(`passTime(${milliseconds})`);
