import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { playOut } from '../../machines/kit';
import type { BotRequest } from '../../machines/kit';
import {
  chooseMove,
  dealShow,
  DIFFICULTIES,
  PERSONALITIES,
  readPuzzles,
  wheelGame,
  WORD_FILE,
} from '../../machines/wheel';
import type { BotView, Puzzle, RoundMove, WordModel } from '../../machines/wheel';
import { loadWordModel } from '../cli/word-model';
import { mean, percentile } from './figure';
import type { Figure } from './figure';
import { HELD_OUT_PUZZLES } from './wheel-puzzles';
import { trySolver } from './wheel-solver';

const GAMES = 300;
const PUZZLE_FILE = 'public/puzzles/puzzles.json';
const CONFIDENCE_BANDS = [0, 0.5, 0.75, 0.95];

/** In percent, and a little under what the solver reaches, so that a loss of strength fails the run. */
const LEAST_HITS = 79;
const LEAST_SOLVES = [55, 70, 82];
const MOST_MEGABYTES = 1.5;

const percentOf = (values: readonly (boolean | number)[]): number => 100 * mean(values.map(Number));
const percent = (values: readonly (boolean | number)[]): string =>
  `${percentOf(values).toFixed(1)}%`;

function solverFigures(name: string, puzzles: readonly Puzzle[], model: WordModel): Figure[] {
  const { hits, solves, milliseconds } = trySolver(puzzles, model);
  const bands = CONFIDENCE_BANDS.map((least, index) =>
    solves
      .flat()
      .filter(
        ({ confidence }) => confidence >= least && confidence < (CONFIDENCE_BANDS[index + 1] ?? 2),
      ),
  );
  const rights = solves.map((tries) => tries.map(({ isRight }) => isRight));
  return [
    {
      name: `${name} (${puzzles.length}): hits`,
      measured: percent(hits),
      limit: { text: `at least ${LEAST_HITS}%`, isKept: percentOf(hits) >= LEAST_HITS },
    },
    {
      name: `${name}: solves at 60 / 70 / 80%`,
      measured: rights.map(percent).join(' / '),
      limit: {
        text: `at least ${LEAST_SOLVES.join(' / ')}%`,
        isKept: LEAST_SOLVES.every((least, index) => percentOf(rights[index] ?? []) >= least),
      },
    },
    {
      name: `${name}: confidence, and how often it was right`,
      measured: bands
        .map(
          (band) =>
            `${percent(band.map(({ confidence }) => confidence))}: ${percent(band.map(({ isRight }) => isRight))}`,
        )
        .join(', '),
    },
    {
      name: `${name}: 95th percentile of a decision, and of one from a blank board`,
      measured: [milliseconds.all, milliseconds.blank]
        .map((times) => `${percentile(times, 0.95).toFixed(0)} ms`)
        .join(', '),
    },
  ];
}

interface BotResult {
  readonly bot: BotView['profile'];
  vowels: number;
  spins: number;
  total: number;
}

/** One bot of each difficulty and of each personality. Seats and pairings rotate with the seed. */
function playGame(seed: number, puzzles: readonly Puzzle[], model: WordModel): BotResult[] {
  const results = DIFFICULTIES.map((_, seat): BotResult => {
    const difficulty = DIFFICULTIES[(seat + seed) % 3] ?? 'easy';
    const personality = PERSONALITIES[(seat + Math.floor(seed / 3)) % 3] ?? 'cautious';
    return { bot: { difficulty, personality }, vowels: 0, spins: 0, total: 0 };
  });
  const seats = results.map(({ bot }) => ({ name: bot.difficulty, bot }));
  const match = playOut(wheelGame, dealShow({ puzzles, seats, seed }), seed, {
    choose(request: BotRequest<BotView, RoundMove>) {
      const move = chooseMove(request.view, request.moves, request.seed, model);
      const result = results[request.view.seat];
      if (result) {
        result.vowels += Number(move.type === 'BUY_VOWEL');
        result.spins += Number(move.type === 'SPIN');
      }
      return move;
    },
  });
  const scores = wheelGame.scores(match.snapshot());
  return results.map((result, seat) => ({ ...result, total: scores[seat] ?? 0 }));
}

function gameFigures(puzzles: readonly Puzzle[], model: WordModel): Figure[] {
  const games = Array.from({ length: GAMES }, (_, seed) => playGame(seed, puzzles, model));
  return [...DIFFICULTIES, ...PERSONALITIES].map((trait) => {
    const results = games.flatMap((game) =>
      game
        .filter(({ bot }) => bot.difficulty === trait || bot.personality === trait)
        .map((one) => ({ ...one, wins: Number(game.every(({ total }) => total <= one.total)) })),
    );
    const sumOf = (key: 'wins' | 'vowels' | 'spins'): number =>
      results.reduce((sum, result) => sum + result[key], 0);
    return {
      name: `${trait}, in ${GAMES} games`,
      measured: `${sumOf('wins')} wins; ${(sumOf('vowels') / GAMES).toFixed(1)} vowels and ${(sumOf('spins') / GAMES).toFixed(1)} spins a game`,
    };
  });
}

export default async function wheelBots(): Promise<Figure[]> {
  const start = performance.now();
  const model = loadWordModel();
  const loading = performance.now() - start;
  const megabytes = gzipSync(readFileSync(`public/${WORD_FILE}`)).length / 1e6;
  const { puzzles } = readPuzzles(readFileSync(PUZZLE_FILE, 'utf8'), PUZZLE_FILE);
  return [
    {
      name: 'Word data, gzipped',
      measured: `${megabytes.toFixed(2)} MB`,
      limit: { text: `at most ${MOST_MEGABYTES} MB`, isKept: megabytes <= MOST_MEGABYTES },
    },
    { name: 'Reading it', measured: `${loading.toFixed(0)} ms` },
    ...solverFigures('Held-out puzzles', HELD_OUT_PUZZLES, model),
    ...solverFigures('Shipped puzzles', puzzles, model),
    ...gameFigures(puzzles, model),
  ];
}
