import type { EventObject } from 'xstate';
import type { BotRunner } from './bot-turns';
import type { Game, GameTypes } from './game';
import { createMatch } from './match';
import type { Match } from './match';
import type { Snapshot } from './snapshot';
import { newRecord } from './record';
import { refusalText } from './refusal';
import { personToMove } from './view';

/** No game that is going anywhere comes near this. */
const MOST_ENTRIES = 200_000;

export interface PlayOutOptions<Types extends GameTypes> {
  /** Makes the moves that the game leaves to a person. By default, the first legal one. */
  readonly standIn?: (view: Types['view']) => EventObject | undefined;
  /** Is shown what anybody may see before each step, for a stand-in that remembers. */
  readonly onView?: (view: Types['view']) => void;
  /** Whether to stop the game unfinished. */
  readonly isCutOff?: (snapshot: Snapshot<Types['context']>) => boolean;
  readonly onBotFailure?: (message: string) => void;
}

/** Plays a whole game through its real machines, without waiting. The bots must answer at once. */
export function playOut<Types extends GameTypes>(
  game: Game<Types>,
  setup: Types['setup'],
  seed: number,
  bots: BotRunner | undefined,
  { standIn = ({ moves }) => moves[0], onView, isCutOff, onBotFailure }: PlayOutOptions<Types> = {},
): Match<Types> {
  const match = createMatch(game, newRecord(game, seed, setup), { bots, onBotFailure });
  match.pause();
  while (
    !game.isFinished(match.snapshot()) &&
    !isCutOff?.(match.snapshot()) &&
    match.log().length < MOST_ENTRIES
  ) {
    onView?.(game.viewFor(match.snapshot(), null));
    if (match.canStep()) {
      match.step();
    } else {
      const seat = personToMove(game.viewFor(match.snapshot(), null)) ?? null;
      const verdict = match.send(standIn(game.viewFor(match.snapshot(), seat)), 'player', seat);
      if (!verdict.accepted && match.mode() !== 'broken') {
        const reason = refusalText(game, verdict.refusal);
        throw new Error(`The game of ${game.id} with the seed ${seed} is stuck: ${reason}`);
      }
    }
    if (match.mode() === 'broken') {
      throw match.fault();
    }
  }
  return match;
}
