import { parentPort } from 'node:worker_threads';
import { messageOf } from '../../machines/kit';
import type { BotRequest } from '../../machines/kit';
import { think } from './games';

export interface Question {
  readonly game: string;
  readonly request: BotRequest;
}
export type Answer = { readonly move: unknown } | { readonly error: string };

function answer({ game, request }: Question): Answer {
  try {
    return { move: think(game, request) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

parentPort?.on('message', (question: Question) => parentPort?.postMessage(answer(question)));
