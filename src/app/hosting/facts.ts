import { winnersOf } from '../../../machines/kit';
import type { GameTypes, Snapshot } from '../../../machines/kit';
import type { GameFacts } from '../storage/games';
import type { GameModule } from './game-module';

/** What a history says of a game, as anybody at the table could. */
export function factsOf<Types extends GameTypes>(
  {
    game,
    describe,
    scoreTexts,
  }: Pick<GameModule<Types, unknown, unknown>, 'game' | 'describe' | 'scoreTexts'>,
  snapshot: Snapshot<Types['context']>,
): GameFacts {
  const view = game.viewFor(snapshot, null);
  const scores = game.isFinished(snapshot) ? game.scores(snapshot) : [];
  const winners = scores.length > 0 ? winnersOf(game, snapshot) : [];
  const texts = scores.length > 0 ? scoreTexts?.(view, scores) : undefined;
  return {
    title: describe?.(view) ?? '',
    players: view.seats.map(({ name, bot }, seat) => ({
      name,
      isBot: bot !== undefined,
      score: scores[seat] ?? null,
      ...(texts?.[seat] && { scoreText: texts[seat] }),
      hasWon: winners.includes(seat),
    })),
    isAssisted: view.isAssisted,
  };
}
