/* Quick games between bots, and what a few of them can honestly say about a map. */
import { playGame } from '../bots/arena';
import { chooseGreedily } from '../bots/greedy';
import { withVariedOpening } from '../bots/varied-opening';
import { dealPlay, openPlay } from '../content/deal-play';
import type { Scenario } from '../content/scenario';
import { dealSetup } from '../content/setup';
import { turnsInRound } from '../rules/special/paired-turns';
import type { TrialGame } from './trial-report';

/** Every seat has the same bot, and the quickest that plays sensibly, so only the seat differs. */
export function playTrialGame(scenario: Scenario, seed: number): TrialGame {
  const seats = Array.from({ length: scenario.players }, (_, seat) => ({ name: `Bot ${seat}` }));
  const table = dealSetup(scenario, { seed, layout: 'fixed', listedAs: null });
  const { position } = openPlay(dealPlay(table, { seats }, seed), seed);
  const bots = seats.map(() => withVariedOpening(chooseGreedily));
  const { winner, turns, end } = playGame(position, bots, seed);
  return { winner, rounds: Math.ceil(turns / turnsInRound(end)) };
}
