import { withPool } from '../matches/pool';
import type { Figure } from './figure';

const SCENARIOS = ['base', 'fog-islands-3p'];

const seconds = (time: number): string => `${(time / 1000).toFixed(1)} s`;

/** How long a review takes, beside the time that `expert` took to play the same game in every seat. */
export default function islandsReview(): Promise<Figure[]> {
  return withPool((pool) =>
    pool.map(SCENARIOS.length, async (referee, index) => {
      const name = SCENARIOS[index] ?? 'base';
      const { playing, course, verdicts } = await referee.timeReview(name, 0);
      return {
        name,
        measured: `played in ${seconds(playing)}; the chances in ${seconds(course)}, and every verdict in ${seconds(verdicts)} more`,
      };
    }),
  );
}
