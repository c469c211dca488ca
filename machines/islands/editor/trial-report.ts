export interface TrialGame {
  /** Null if nobody had won when the game was cut off. */
  readonly winner: number | null;
  readonly rounds: number;
}

export interface TrialReport {
  readonly finished: number;
  readonly unfinished: number;
  /** By seat. */
  readonly wins: readonly number[];
  /** The least and the most wins that luck alone gives a seat on a fair map. */
  readonly luck: readonly [least: number, most: number];
  /** The seats that won more, or less, than that. */
  readonly favoured: readonly number[];
  readonly hindered: readonly number[];
  /** The shortest, the middle and the longest of the finished games, in rounds. */
  readonly rounds: readonly [least: number, usual: number, most: number];
}

/** How often a fair map may be called unfair, over all its seats together. */
const FALSE_ALARMS = 0.05;

/** The chance of each number of wins, from none to all. */
function winChances(games: number, share: number): number[] {
  let chances = [1];
  for (let game = 0; game < games; game += 1) {
    const before = chances;
    chances = [...before, 0].map(
      (chance, wins) => chance * (1 - share) + (before[wins - 1] ?? 0) * share,
    );
  }
  return chances;
}

/** How many of the first outcomes are together no likelier than `limit`. */
function rareCount(chances: readonly number[], limit: number): number {
  let sum = 0;
  return chances.findIndex((chance) => (sum += chance) > limit);
}

export function reportOn(games: readonly TrialGame[], players: number): TrialReport {
  const finished = games.filter(({ winner }) => winner !== null);
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const winsOf = (seat: number): number => finished.filter(({ winner }) => winner === seat).length;
  const chances = winChances(finished.length, 1 / players);
  const limit = FALSE_ALARMS / (2 * players);
  const least = rareCount(chances, limit);
  const most = finished.length - rareCount(chances.toReversed(), limit);
  const lengths = finished.map(({ rounds }) => rounds).sort((one, other) => one - other);
  return {
    finished: finished.length,
    unfinished: games.length - finished.length,
    wins: seats.map(winsOf),
    luck: [least, most],
    favoured: seats.filter((seat) => winsOf(seat) > most),
    hindered: seats.filter((seat) => winsOf(seat) < least),
    rounds: [lengths[0] ?? 0, lengths[Math.floor(lengths.length / 2)] ?? 0, lengths.at(-1) ?? 0],
  };
}
