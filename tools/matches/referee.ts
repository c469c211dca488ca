/* Plays and times island games on the rules alone. `pool.ts` runs one of these on each core. */
import { readFileSync } from 'node:fs';
import {
  advance,
  BOT_PLAYERS,
  botAt,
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
import type { Bot, BotName, Layout, Lesson, Level, Network, Position, Scenario } from '../../machines/islands';
import { createRandom } from '../../machines/kit';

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

function startOf(id: string, seed: number, layout: Layout = 'shuffled', isSmall = false): Position {
  const scenario =
    scenarios.get(id) ?? readScenario(readFileSync(`public/scenarios/${id}.json`, 'utf8'), id);
  scenarios.set(id, scenario);
  const length = isSmall ? Math.max(2, scenario.players - 1 - (seed % 2)) : scenario.players;
  const seats = Array.from({ length }, () => ({ name: 'Bot' }));
  const setup = dealSetup(scenario, { seed, layout, listedAs: id });
  return openPlay(dealPlay(setup, { seats }, seed), seed).position;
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
    const bots = start.players
      .map(() => botFor(field))
      .with(seat, timed(botFor(challenger), thinking));
    const { end, winner, turns, hexesRevealed } = playGame(start, bots, seed);
    return {
      isFinished: winner !== null,
      turns,
      hasWon: winner === seat,
      progress: Math.min(1, totalPoints(end, seat) / end.house.targetScore),
      hexesRevealed: hexesRevealed[seat] ?? 0,
      thinking,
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

  selfPlay(tables: readonly Table[], network: Network): Lesson[] {
    return tables.flatMap(({ scenario, seed }) =>
      selfPlay(startOf(scenario, seed, 'shuffled', seed % SMALL_TABLE_EVERY === 0), network, seed),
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
