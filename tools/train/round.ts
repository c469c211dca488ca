/* One round of training: some games of self-play, and then two passes over their lessons. */
import type { Lesson, Network } from '../../machines/islands';
import { createRandom, seedFromText } from '../../machines/kit';
import type { Random } from '../../machines/kit';
import type { Table } from '../matches/referee';
import { FIRST_SEED } from '../matches/seeds';
import type { Checkpoint } from './checkpoint';
import { learn } from './descent';

export type PlayTables = (tables: readonly Table[], network: Network) => Promise<Lesson[]>;

export interface Course {
  readonly scenarios: readonly string[];
  readonly gamesInRound: number;
}

const PASSES = 2;
/** The rate of learning has halved after this many rounds, and goes on falling. */
const ROUNDS_TO_HALF_RATE = 30;
const FIRST_RATE = 0.002;

/** The two boards that are played most get most of the games. */
function scenarioFrom(scenarios: readonly string[], random: Random): string {
  const share = random.float();
  if (share < 0.45) {
    return 'base';
  }
  return share < 0.7 ? 'fog-islands-3p' : random.pick(scenarios);
}

/** Changes the checkpoint's learner in place. */
export async function trainRound(
  { seed, roundsDone, learner }: Checkpoint,
  { scenarios, gamesInRound }: Course,
  play: PlayTables,
): Promise<{ next: Checkpoint; loss: number; turns: number }> {
  const random = createRandom(seedFromText(`round ${roundsDone} of ${seed}`));
  // The first games are long and aimless, and a few of them teach as much as many.
  const tables = Array.from({ length: Math.min(gamesInRound, 20 + 10 * roundsDone) }, () => ({
    scenario: scenarioFrom(scenarios, random),
    seed: random.int(FIRST_SEED.training, 2 ** 31),
  }));
  const lessons = await play(tables, learner.network);
  const rate = FIRST_RATE / (1 + roundsDone / ROUNDS_TO_HALF_RATE);
  const [loss = NaN] = Array.from({ length: PASSES }, () => learn(learner, lessons, rate, random));
  return {
    next: { seed, roundsDone: roundsDone + 1, learner },
    loss,
    turns: lessons.length / tables.length,
  };
}
