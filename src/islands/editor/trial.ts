import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { fromPromise } from 'xstate';
import { trialMachine } from '../../../machines/islands';
import type { Scenario, TrialGame } from '../../../machines/islands';
import { counted } from '../../../machines/kit';
import { onChange } from '../../app/hosting/changes';
import { useFlow } from '../../app/hosting/flows';
import { createWorkerLine } from '../../app/hosting/worker-bots';
import { announce } from '../../app/messages/announce';
import type { Referee } from './trial.worker';

export interface Trial {
  readonly isPlaying: boolean;
  readonly games: readonly TrialGame[];
  readonly batch: number;
  readonly wanted: number;
  readonly cause: string | null;
  readonly start: () => void;
  readonly cancel: () => void;
}

const GAMES_A_BATCH = 100;

const startWorker = (): Worker =>
  new Worker(new URL('./trial.worker.ts', import.meta.url), { type: 'module' });

/** Has bots play on a map in a worker. Any change but its name makes their results out of date. */
export function createTrial(map: Accessor<Scenario>): Trial {
  const line = createWorkerLine<Referee>(startWorker);
  onCleanup(line.stop);
  const { snapshot, send } = useFlow(
    trialMachine.provide({
      actors: {
        playOne: fromPromise(({ input, signal }) =>
          line.ask((referee) => referee.playTrialGame(map(), input.seed), signal),
        ),
      },
    }),
    { input: { batch: GAMES_A_BATCH } },
  );
  onChange(
    () => JSON.stringify({ ...map(), id: null, name: null }),
    () => snapshot().matches('untried') || send({ type: 'MAP_CHANGED' }),
  );
  const games = createMemo(() => snapshot().context.games);
  const isReported = createMemo(() => snapshot().matches('reported'));
  createEffect(
    on(
      isReported,
      (is) => is && announce(`The bots have played ${counted(games().length, 'game')}.`),
    ),
  );

  return {
    batch: GAMES_A_BATCH,
    get isPlaying() {
      return snapshot().matches('playing');
    },
    get games() {
      return games();
    },
    get wanted() {
      return snapshot().context.wanted;
    },
    get cause() {
      return snapshot().context.cause;
    },
    start: () => send({ type: 'START' }),
    cancel: () => send({ type: 'CANCEL' }),
  };
}
