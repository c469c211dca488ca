/** Bots and hints each start their own, so that cancelling one never cuts off the other. */
export const startWorker = (): Worker =>
  new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });
