import { listText } from '../../../machines/kit';
import { GAMES } from '../routing/games';
import type { GameEntry } from '../routing/games';
import type { GameSummary, ListedGame, PlayerSummary } from '../storage/games';
import { describeLength } from '../storage/history';

/** One game, in the words of the Records dialog. */
export interface Row {
  readonly title: string;
  readonly result: string;
  readonly facts: string;
}

const DATE = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export const entryOf = (game: string): GameEntry | undefined => GAMES.find(({ id }) => id === game);

export const scoreText = (game: string, score: number): string =>
  entryOf(game)?.scoreText?.(score) ?? `${score} points`;

export function describeMatch(
  match: Pick<GameSummary, 'moveCount' | 'playTime' | 'isFinished'>,
): string {
  return `${match.isFinished ? 'Finished' : 'In progress'}: ${describeLength(match)}`;
}

const namesOf = (players: readonly PlayerSummary[]): string =>
  listText(players.map(({ name }) => name));

function resultOf({ game, facts }: GameSummary): string {
  const players = facts?.players ?? [];
  const winners = players.filter(({ hasWon }) => hasWon);
  const others = players.filter(({ hasWon }) => !hasWon);
  const score = winners[0]?.score;
  if (score === undefined || score === null) {
    return namesOf(players);
  }
  const verb = players.length === 1 ? 'finished' : 'won';
  return `${namesOf(winners)} ${verb} with ${winners[0]?.scoreText ?? scoreText(game, score)}${others.length > 0 ? `, against ${namesOf(others)}` : ''}`;
}

export function rowOf(game: GameSummary): Row {
  const date = new Date(game.savedAt || NaN);
  const facts = [
    Number.isNaN(date.getTime()) ? undefined : DATE.format(date),
    describeMatch(game),
    game.query.startsWith('shared=')
      ? 'from a link'
      : game.query.replaceAll('=', ' ').replaceAll('&', ', '),
  ];
  const title = entryOf(game.game)?.title ?? game.game;
  const played = game.facts?.title ?? '';
  return {
    // The first theme and scenario are named after their games.
    title: played.startsWith(title) ? played : [title, played].filter(Boolean).join(' · '),
    result: resultOf(game),
    facts: facts.filter(Boolean).join(' · '),
  };
}

/** The games whose title or players hold every word that was typed. */
export function search(games: readonly ListedGame[], typed: string): readonly ListedGame[] {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  return games.filter(({ game, facts }) => {
    const text = [
      entryOf(game)?.title,
      facts?.title,
      ...(facts?.players ?? []).map(({ name }) => name),
    ]
      .join(' ')
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
