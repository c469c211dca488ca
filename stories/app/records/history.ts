import type { ListedGame } from '../../../src/app/storage/games';

const NAMES = ['Ann', 'Ben', 'Maple'];

function played(
  game: string,
  title: string,
  scores: readonly (number | null)[],
  day: number,
): ListedGame {
  const top = Math.max(...scores.map(Number));
  const players = scores.map((score, seat) => ({
    name: NAMES[seat] ?? '',
    isBot: seat === 2,
    score,
    hasWon: score === top,
  }));
  return {
    id: `${game} ${day}`,
    game,
    query: '',
    savedAt: Date.UTC(2026, 10, day, 18),
    moveCount: 30 * day,
    playTime: 120_000 * day,
    isFinished: !scores.includes(null),
    facts: { title, players, isAssisted: false },
  };
}

export const HISTORY: readonly ListedGame[] = [
  played('islands', 'Base Game', [null, null, null], 9),
  played('wheel', 'Full show', [12_400, 3000, 5600], 8),
  played('islands', 'Base Game', [7, 10, 6], 7),
  played('witch', 'Garden Birds, EASY', [480], 4),
  played('wheel', 'Plain game', [1000, 0, 2600], 3),
  played('witch', 'Garden Birds, HARD', [620, 700], 2),
];
