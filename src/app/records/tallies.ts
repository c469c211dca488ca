import type { GameSummary } from '../storage/games';

export interface Tally {
  played: number;
  won: number;
  /** The highest score of a finished game that had no help, and was scored as usual. */
  best: number | null;
}

export interface GameTallies {
  readonly game: string;
  /** A game is won if a person won it, and not a bot. */
  readonly all: Tally;
  /** People only, those with the most wins first. */
  readonly byName: readonly (Tally & { readonly name: string })[];
}

const newTally = (): Tally => ({ played: 0, won: 0, best: null });

function count(tally: Tally, hasWon: boolean, scores: readonly (number | null)[]): void {
  const known = [tally.best, ...scores].filter((score) => score !== null);
  tally.played += 1;
  tally.won += Number(hasWon);
  tally.best = known.length > 0 ? Math.max(...known) : null;
}

/** `summaries` has the latest first, so a name is spelt as it last was. */
export function talliesOf(game: string, summaries: readonly GameSummary[]): GameTallies {
  const all = newTally();
  const byName = new Map<string, Tally & { name: string }>();
  for (const { facts } of summaries.filter((summary) => summary.game === game)) {
    const people = (facts?.players ?? [])
      .filter(({ isBot }) => !isBot)
      .map((person) =>
        facts?.isAssisted || person.scoreText ? { ...person, score: null } : person,
      );
    count(
      all,
      people.some(({ hasWon }) => hasWon),
      people.map(({ score }) => score),
    );
    for (const { name, hasWon, score } of people) {
      const key = name.trim().toLowerCase();
      const tally = byName.get(key) ?? { name, ...newTally() };
      byName.set(key, tally);
      count(tally, hasWon, [score]);
    }
  }
  return {
    game,
    all,
    byName: [...byName.values()].sort(
      (one, other) => other.won - one.won || other.played - one.played,
    ),
  };
}
