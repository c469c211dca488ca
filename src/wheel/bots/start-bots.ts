import { wrap } from 'comlink';
import { messageOf } from '../../../machines/kit';
import { WORD_FILE } from '../../../machines/wheel';
import { contentAddress } from '../../app/storage/content-files';
import { notify } from '../../app/messages/notices';
import { createWorkerBots } from '../../app/hosting/worker-bots';
import type { WheelWorker } from './bots.worker';

/** The worker starts when a bot is first asked, so the title screen never pays for the words. */
function startWorker(): Worker {
  const worker = new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });
  wrap<WheelWorker>(worker)
    .learn(new URL(contentAddress(WORD_FILE), document.baseURI).href)
    .catch((error: unknown) =>
      notify({
        text: `The bots are playing without their word list, by letter frequency alone. ${messageOf(error)}`,
      }),
    );
  return worker;
}

export function startBots(): ReturnType<typeof createWorkerBots> {
  return createWorkerBots(startWorker, { thinksBriefly: true });
}
