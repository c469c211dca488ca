import { machinesIn } from '../../chart';
import { actorsIn, allLegalMoves, createRandom, newRecord, refusalOf, startRun } from '../../kit';
import type { Example, Game, MatchRecord, Sample } from '../../kit';
import { loneGame } from './lone-game';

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
      if (actorsIn(run.snapshot()).some(({ chart }) => chart === chartId)) {
        return { game, record: run.record() };
      }
      const pause = run.clock.next('pause');
      if (pause) {
        run.clock.jumpTo(pause.dueAt);
        run.clock.fire(pause);
        continue;
      }
      const [seat = null] = game.viewFor(run.snapshot(), null).toMove;
      const view = game.viewFor(run.snapshot(), seat);
      const moves = [
        ...allLegalMoves(game, run.snapshot()),
        ...unlisted.filter((move) => !refusalOf(game, view, move)),
      ];
      if (moves.length === 0 || game.isFinished(run.snapshot())) {
        return undefined;
      }
      // The kind is drawn first, or one with many payloads would crowd out the rest.
      const kind = random.pick([...new Set(moves.map(({ type }) => type))]);
      run.play({ move: random.pick(moves.filter(({ type }) => type === kind)), by: 'inspector' });
    }
    return undefined;
  } finally {
    run.stop();
  }
}

/** How to run one machine of an example. It is the same every time. */
export function openingOf({ sample, others = [] }: Example, chartId: string): Opening {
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
