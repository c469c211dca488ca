import { readFileSync } from 'node:fs';
import { createRandom } from '../../machines/kit';
import { inThousands } from '../../machines/kit';
import { EMPTY_DRAFT, importList, readPuzzles, sortOut } from '../../machines/wheel';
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
  const figures: Figure[] = [];
  for (const [file, write] of Object.entries(FORMS)) {
    const content = new Blob([write(puzzles)]);
    const times: number[] = [];
    let kept = 0;
    for (let run = 0; run < RUNS; run += 1) {
      const start = process.cpuUsage();
      kept = sortOut((await importList(EMPTY_DRAFT, { file, content })).draft).puzzles.length;
      const { user, system } = process.cpuUsage(start);
      times.push(Math.round((user + system) / 1000));
    }
    figures.push({
      name: `${inThousands(ROWS)} rows of ${file}, ${inThousands(kept)} kept`,
      measured: `median ${percentile(times, 0.5)} ms, slowest ${percentile(times, 1)} ms`,
    });
  }
  return figures;
}
