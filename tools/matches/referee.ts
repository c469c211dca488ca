/* Plays and times island games on the rules alone. `pool.ts` runs one of these on each core. */
import { readFileSync } from 'node:fs';
import {
  advance,
  BOT_PLAYERS,
  botAt,
  chanceFor,
  chooseMove,
  courseOf,
  islandsGame,
  readPlayed,
  verdictsOn,
  dealPlay,
  dealSetup,
  legalMovesFor,
  opening,
  openPlay,
  playGame,
  readScenario,
  selfPlay,
  totalPoints,
  turnsInRound,
  withVariedOpening,
} from '../../machines/islands';
import type {
  Seat,
  IslandsSetup,
  Bot,
  BotName,
  Layout,
  Lesson,
  Level,
  Network,
  Position,
  Scenario,
} from '../../machines/islands';
import { createRandom, playOut } from '../../machines/kit';

export type Entrant = BotName | Level;

/** One bot against copies of another, on a shuffled board. The seed also picks the challenger's seat. */
export interface Fixture {
  readonly scenario: string;
  readonly seed: number;
  readonly challenger: Entrant;
  readonly field: Entrant;
}

/** Of the challenger, but for `turns` and `isFinished`. */
export interface Result {
  readonly isFinished: boolean;
  readonly turns: number;
  readonly hasWon: boolean;
  /** As a share of the target, up to 1. */
  readonly progress: number;
  readonly hexesRevealed: number;
  /** Milliseconds for each decision with more than one legal move. */
  readonly thinking: readonly number[];
  readonly rivalsThinking: readonly number[];
}

export interface MapResult {
  readonly seats: number;
  /** Null if the game was cut off. */
  readonly winner: number | null;
  readonly rounds: number;
}

/** A shuffled board for a training game. */
export interface Table {
  readonly scenario: string;
  readonly seed: number;
}

/** One training game in so many leaves some seats empty. */
const SMALL_TABLE_EVERY = 7;

const scenarios = new Map<string, Scenario>();

function setupOf(
  id: string,
  seed: number,
  layout: Layout,
  seatsFor: (most: number) => Seat[],
): IslandsSetup {
  const scenario =
    scenarios.get(id) ?? readScenario(readFileSync(`public/scenarios/${id}.json`, 'utf8'), id);
  scenarios.set(id, scenario);
  const board = dealSetup(scenario, { seed, layout, listedAs: id });
  return dealPlay(board, { seats: seatsFor(scenario.players) }, seed);
}

function startOf(id: string, seed: number, layout: Layout = 'shuffled', emptySeats = 0): Position {
  const seatsFor = (most: number): Seat[] =>
    Array<Seat>(Math.max(2, most - emptySeats)).fill({ name: 'Bot' });
  return openPlay(setupOf(id, seed, layout, seatsFor), seed).position;
}

const botFor = (entrant: Entrant): Bot =>
  typeof entrant === 'string' ? BOT_PLAYERS[entrant] : botAt(entrant);

function timed(bot: Bot, thinking: number[]): Bot {
  return (view, moves, random) => {
    const began = performance.now();
    const move = bot(view, moves, random);
    if (moves.length > 1) {
      thinking.push(performance.now() - began);
    }
    return move;
  };
}

export const referee = {
  play({ scenario, seed, challenger, field }: Fixture): Result {
    const start = startOf(scenario, seed);
    const seat = seed % start.players.length;
    const thinking: number[] = [];
    const rivalsThinking: number[] = [];
    const bots = start.players
      .map(() => timed(botFor(field), rivalsThinking))
      .with(seat, timed(botFor(challenger), thinking));
    const { end, winner, turns, hexesRevealed } = playGame(start, bots, seed);
    return {
      isFinished: winner !== null,
      turns,
      hasWon: winner === seat,
      progress: Math.min(1, totalPoints(end, seat) / end.house.targetScore),
      hexesRevealed: hexesRevealed[seat] ?? 0,
      thinking,
      rivalsThinking,
    };
  },

  /** A game between `normal` bots on a scenario's fixed board, with every seat taken. */
  playMap(scenario: string, seed: number): MapResult {
    const start = startOf(scenario, seed, 'fixed');
    const { winner, turns, end } = playGame(
      start,
      start.players.map(() => withVariedOpening(BOT_PLAYERS.normal)),
      seed,
    );
    return { seats: start.players.length, winner, rounds: turns / turnsInRound(end) };
  },

  /** The chance that each seat was given before each of its rolls, in a game between `normal` bots. */
  statedChances(scenario: string, seed: number): { chance: number; hasWon: boolean }[] {
    const start = startOf(scenario, seed);
    const stated: { seat: number; chance: number }[] = [];
    const asking: Bot = (view, moves, random) => {
      if (view.question === 'roll') {
        stated.push({ seat: view.seat, chance: chanceFor(view) });
      }
      return BOT_PLAYERS.normal(view, moves, random);
    };
    const { winner } = playGame(
      start,
      start.players.map(() => asking),
      seed,
    );
    return stated.map(({ seat, chance }) => ({ chance, hasWon: seat === winner }));
  },

  /** Milliseconds to play a game through the charts with `expert` in every seat, and then to review it. */
  timeReview(scenario: string, seed: number): Record<'playing' | 'course' | 'verdicts', number> {
    const began = performance.now();
    const setup = setupOf(scenario, seed, 'shuffled', (count) =>
      Array<Seat>(count).fill({ name: 'Bot', bot: 'expert' }),
    );
    const record = playOut(islandsGame, setup, seed, { choose: chooseMove }).record();
    const ended = performance.now();
    const played = readPlayed(record, 'the record');
    courseOf(played);
    const shown = performance.now();
    verdictsOn(played, 0, Infinity);
    return { playing: ended - began, course: shown - ended, verdicts: performance.now() - shown };
  },

  selfPlay(tables: readonly Table[], network: Network): Lesson[] {
    return tables.flatMap(({ scenario, seed }) =>
      selfPlay(
        startOf(scenario, seed, 'shuffled', seed % SMALL_TABLE_EVERY === 0 ? 1 + (seed % 2) : 0),
        network,
        seed,
      ),
    );
  },

  /** Whole games of random moves, with the legal ones listed each time. Dealing is not timed. */
  movesPerSecond(scenario: string, games: number): number {
    const starts = Array.from({ length: games }, (_, seed) => startOf(scenario, seed));
    const random = createRandom(1);
    const began = performance.now();
    let moves = 0;
    for (const start of starts) {
      for (let now = opening(start); now.question; moves += 1) {
        now = advance(now, random.pick(legalMovesFor(now, now.question)), random);
      }
    }
    return (1000 * moves) / (performance.now() - began);
  },
};
