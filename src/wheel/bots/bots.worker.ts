import { expose } from 'comlink';
import type { BotRequest } from '../../../machines/kit';
import { chooseMove, readWordModel, WORD_FILE } from '../../../machines/wheel';
import type { BotView, RoundMove, WordModel } from '../../../machines/wheel';
import { fetchText } from '../../app/storage/content-files';

/** Milliseconds, in all, that moves wait for the words. Later ones go by letter frequency until they come. */
const PATIENCE = 3000;

let model: WordModel | undefined;
let settled: Promise<unknown> = Promise.resolve();

/** The words are English, so they are not fetched until a bot plays in English. */
let askForWords = (): void => undefined;
const wanted = new Promise<void>((resolve) => (askForWords = resolve));

const worker = {
  async learn(address: string): Promise<void> {
    const loading = wanted
      .then(() => fetchText(address, WORD_FILE))
      .then((text) => {
        model = readWordModel(text, WORD_FILE);
      });
    settled = Promise.race([
      loading.catch(() => undefined),
      wanted.then(() => new Promise((resolve) => setTimeout(resolve, PATIENCE))),
    ]);
    await loading;
  },
  async choose({ view, moves, seed }: BotRequest<BotView, RoundMove>): Promise<RoundMove> {
    if (!view.alphabet) {
      askForWords();
      await settled;
    }
    return chooseMove(view, moves, seed, model);
  },
};

export type WheelWorker = typeof worker;

expose(worker);
