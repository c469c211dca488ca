import { machinesIn } from '../chart/read-chart';
import type { Exhibit, Sample } from './exhibit';
import type { Game } from '../game';
import { loneGame } from './lone-game';
import { actorsIn } from '../picture';
import { createRandom } from '../random';
import { newRecord } from '../record';
import type { MatchRecord } from '../record';
import { startRun } from '../run';

const SEEDS_TRIED = 8;
const MAX_STEPS = 1500;

/** A game, and a record of it that ends where one of its machines has just started. */
export interface Opening {
  readonly game: Game;
  readonly record: MatchRecord;
}

/** Makes seeded legal moves until the machine starts, the game ends or the steps run out. */
function playUpTo(
  chartId: string,
  { game, unlisted = [] }: Sample,
  setup: unknown,
  seed: number,
): Opening | undefined {
  const run = startRun(game, { seed, setup }, {});
  const random = createRandom(seed);
  try {
    for (let step = 0; step < MAX_STEPS; step += 1) {
      if (actorsIn(run.picture()).some(({ chart }) => chart === chartId)) {
        return { game, record: run.record() };
      }
      const pause = run.clock.next('pause');
      if (pause) {
        run.clock.jumpTo(pause.dueAt);
        run.clock.fire(pause);
        continue;
      }
      const moves = [
        ...game.legalMoves(run.picture()),
        ...unlisted.filter(
          (move) => game.whyRefused(run.picture(), move, 'inspector') === undefined,
        ),
      ];
      if (moves.length === 0 || game.isFinished(run.picture())) {
        return undefined;
      }
      // The kind is drawn first, or one with many payloads would crowd out the rest.
      const kind = random.pick([...new Set(moves.map(({ type }) => type))]);
      run.play(random.pick(moves.filter(({ type }) => type === kind)), 'inspector');
    }
    return undefined;
  } finally {
    run.stop();
  }
}

/** How to run one machine of an exhibit. It is the same every time. */
export function openingOf({ sample, others = [] }: Exhibit, chartId: string): Opening {
  const lone = others.map((other) => ({ game: loneGame(other), setups: [null] }));
  const stage = [...(sample ? [sample] : []), ...lone].find(({ game }) =>
    machinesIn(game.machine).some(({ id }) => id === chartId),
  );
  if (!stage) {
    throw new Error(`There is no machine called "${chartId}".`);
  }
  const { game, setups } = stage;
  if (game.machine.id === chartId) {
    return { game, record: newRecord(game, 1, setups[0]) };
  }
  for (let seed = 1; seed <= SEEDS_TRIED; seed += 1) {
    for (const setup of setups) {
      const opening = playUpTo(chartId, stage, setup, seed);
      if (opening) {
        return opening;
      }
    }
  }
  throw new Error(`No sample play of "${game.id}" reaches "${chartId}".`);
}
