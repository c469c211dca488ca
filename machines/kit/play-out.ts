import type { EventObject } from 'xstate';
import type { BotRunner } from './bot-desk';
import type { Game, GameTypes } from './game';
import { createMatch } from './match';
import type { Match } from './match';
import type { Picture } from './picture';
import { newRecord } from './record';

/** No game that is going anywhere comes near this. */
const MOST_MOMENTS = 200_000;

export interface PlayOutOptions<Types extends GameTypes> {
  /** Makes the moves that the game leaves to a person. By default, the first legal one. */
  readonly standIn?: (
    picture: Picture<Types['context']>,
    moves: Types['move'][],
  ) => EventObject | undefined;
  /** Whether to stop the game unfinished. */
  readonly isCutOff?: (picture: Picture<Types['context']>) => boolean;
  readonly onBotFailure?: (message: string) => void;
}

/** Plays a whole game through its real machines, without waiting. The bots must answer at once. */
export function playOut<Types extends GameTypes>(
  game: Game<Types>,
  setup: Types['setup'],
  seed: number,
  bots: BotRunner | undefined,
  { standIn = (_, moves) => moves[0], isCutOff, onBotFailure }: PlayOutOptions<Types> = {},
): Match<Types> {
  const match = createMatch(game, newRecord(game, seed, setup), { bots, onBotFailure });
  match.pause();
  while (
    !game.isFinished(match.picture()) &&
    !isCutOff?.(match.picture()) &&
    match.log().length < MOST_MOMENTS
  ) {
    if (match.canStep()) {
      match.step();
    } else {
      const verdict = match.send(standIn(match.picture(), game.legalMoves(match.picture())));
      if (!verdict.accepted && match.mode() !== 'broken') {
        throw new Error(`The game of ${game.id} with the seed ${seed} is stuck: ${verdict.reason}`);
      }
    }
    if (match.mode() === 'broken') {
      throw match.fault();
    }
  }
  return match;
}
