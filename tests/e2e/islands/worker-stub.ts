import type { Page } from '@playwright/test';

const SCRIPT = '**/assets/bots.worker-*.js';

/** The ways for a worker to go wrong. Each holds until `page.unrouteAll()`. */
export function workerStub(page: Page) {
  const serve = (body: string) =>
    page.route(SCRIPT, (route) => route.fulfill({ contentType: 'text/javascript', body }));
  return {
    thinkForEver: () => serve('onmessage = () => {};'),
    crash: () => serve('onmessage = () => { throw new Error("Out of memory"); };'),
    failToLoad: () => page.route(SCRIPT, (route) => route.abort()),
  };
}
