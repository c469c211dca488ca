import { readFileSync } from 'node:fs';
import { createRandom } from '../../machines/kit';
import { inThousands } from '../../machines/kit';
import { decodeList, readList, readPuzzles } from '../../machines/wheel';
import type { Puzzle } from '../../machines/wheel';
import { percentile } from './figure';
import type { Figure } from './figure';

const ROWS = 25_000;
const RUNS = 3;
const FILE = 'public/puzzles/puzzles.json';

const FORMS: Record<string, (puzzles: readonly Puzzle[]) => string> = {
  CSV: (puzzles) => puzzles.map(({ answer, category }) => `"${answer}",${category}`).join('\r\n'),
  JSON: (puzzles) => JSON.stringify({ puzzles }, null, 2),
  'plain lines': (puzzles) => puzzles.map(({ answer }) => answer).join('\n'),
};

/** Phrases of three to five of the shipped puzzles' words, nearly all different. */
function inventPuzzles(): Puzzle[] {
  const { puzzles } = readPuzzles(readFileSync(FILE, 'utf8'), FILE);
  const words = puzzles.flatMap(({ answer }) => answer.match(/[A-Z']+/g) ?? []);
  const random = createRandom(1);
  return Array.from({ length: ROWS }, (_, row) => ({
    category: random.pick(puzzles).category,
    answer: Array.from({ length: 3 + (row % 3) }, () => random.pick(words)).join(' '),
  }));
}

export default async function puzzleLists(): Promise<Figure[]> {
  const puzzles = inventPuzzles();
  return Object.entries(FORMS).map(([form, write]) => {
    const bytes = new TextEncoder().encode(write(puzzles));
    let kept = 0;
    const times = Array.from({ length: RUNS }, () => {
      const start = process.cpuUsage();
      kept = readList(decodeList(bytes, form), form).puzzles.length;
      const { user, system } = process.cpuUsage(start);
      return Math.round((user + system) / 1000);
    });
    return {
      name: `${inThousands(ROWS)} rows of ${form}, ${inThousands(kept)} kept`,
      measured: `median ${percentile(times, 0.5)} ms, slowest ${percentile(times, 1)} ms`,
    };
  });
}
