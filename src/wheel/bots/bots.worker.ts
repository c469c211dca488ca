import { expose } from 'comlink';
import type { BotRequest } from '../../../machines/kit';
import { chooseMove, readWordModel, WORD_FILE } from '../../../machines/wheel';
import type { BotView, RoundMove, WordModel } from '../../../machines/wheel';
import { fetchText } from '../../app/storage/content-files';

/** Milliseconds, in all, that moves wait for the words. Later ones go by letter frequency until they come. */
const PATIENCE = 3000;

let model: WordModel | undefined;
let settled: Promise<unknown> = Promise.resolve();

const worker = {
  async learn(address: string): Promise<void> {
    const loading = fetchText(address, WORD_FILE).then((text) => {
      model = readWordModel(text, WORD_FILE);
    });
    settled = Promise.race([
      loading.catch(() => undefined),
      new Promise((resolve) => setTimeout(resolve, PATIENCE)),
    ]);
    await loading;
  },
  async choose({ view, moves, seed }: BotRequest<BotView, RoundMove>): Promise<RoundMove> {
    await settled;
    return chooseMove(view, moves, seed, model);
  },
};

export type WheelWorker = typeof worker;

expose(worker);
