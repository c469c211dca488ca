import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { MAX_SEED } from '../../machines/kit';
import { webAddress, wholeNumber } from './arguments';
import { printResult } from './output';
import { islandsSimulation } from './simulations/islands';
import { oneOf, UsageError } from './simulations/simulation';
import type { Simulation } from './simulations/simulation';
import { wheelSimulation } from './simulations/wheel';
import { witchSimulation } from './simulations/witch';

const GAMES = ['witch', 'wheel', 'islands'] as const;
const SIMULATIONS: Record<(typeof GAMES)[number], Simulation> = {
  witch: witchSimulation,
  wheel: wheelSimulation,
  islands: islandsSimulation,
};

interface Options {
  readonly games: number;
  readonly seed: number;
  readonly players?: string;
  readonly scenario?: string;
  readonly format?: string;
  readonly out?: string;
  readonly server?: string;
  readonly parallel: number;
}

async function playGames(game: string, options: Options, command: Command): Promise<void> {
  const simulation = SIMULATIONS[oneOf(GAMES, game, 'game')];
  const players =
    options.players?.split(',').map((name) => name.trim()) ??
    (await simulation.defaultPlayers(options));
  const { play: playHere, plan } = await simulation.prepare({ ...options, players });
  const rooms = options.server
    ? (await import('./simulations/in-rooms')).playInRooms(options.server, game, plan)
    : undefined;
  const play = rooms?.play ?? playHere;
  if (options.out) {
    mkdirSync(options.out, { recursive: true });
  }

  const started = performance.now();
  const wins = players.map(() => 0);
  let finished = 0;
  let moves = 0;
  async function playGame(count: number): Promise<void> {
    const placeOf = (seat: number): number => (seat + count) % players.length;
    const seed = (options.seed + count) % (MAX_SEED + 1);
    const { record, isFinished, winners } = await play(
      players.map((_, seat) => players[placeOf(seat)] ?? ''),
      seed,
    );
    moves += record.moves.length;
    if (isFinished) {
      finished += 1;
      winners.map(placeOf).forEach((place) => (wins[place] = (wins[place] ?? 0) + 1));
    }
    if (options.out) {
      writeFileSync(join(options.out, `${game}-${seed}.json`), JSON.stringify(record));
    }
  }
  let begun = 0;
  async function playInTurn(): Promise<void> {
    while (begun < options.games) {
      // After a failure, no further game is begun.
      await playGame(begun++).catch((error: unknown) => {
        begun = options.games;
        throw error;
      });
    }
  }
  await Promise.all(Array.from({ length: rooms ? options.parallel : 1 }, playInTurn));
  const seconds = Math.round(performance.now() - started) / 1000;
  printResult(
    command,
    { games: options.games, finished, players, wins, moves, seconds, ...rooms?.counts },
    [
      `${finished} of ${options.games} games finished, with ${moves} moves in ${seconds.toFixed(1)} s.`,
      ...players.map((player, place) => `${player} won ${wins[place]}.`),
      ...(rooms
        ? [
            `Seats rejoined ${rooms.counts.rejoins} times, and ${rooms.counts.lostMoves} moves were lost.`,
          ]
        : []),
    ].join('\n'),
  );
}

async function simulate(game: string, options: Options, command: Command): Promise<void> {
  try {
    await playGames(game, options, command);
  } catch (error) {
    if (error instanceof UsageError) {
      command.error(`error: ${error.message}`);
    }
    throw error;
  }
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('play whole games between bots, through the real machines')
    .argument('<game>', GAMES.join(', '))
    .option('--games <number>', 'how many', wholeNumber(1, 1_000_000), 10)
    .option(
      '--seed <number>',
      "the first game's seed; each later game takes the next",
      wholeNumber(0, MAX_SEED),
      1,
    )
    .option('--players <names>', 'a bot for each seat, with commas between; the seats rotate')
    .option(
      '--format <name>',
      'for wheel, plain or full; for witch, a level such as hardTiles; for islands, fixed or shuffled',
    )
    .option(
      '--scenario <id>',
      "for islands, a shipped scenario's id or a file (default: fog-islands-3p)",
    )
    .option('--out <folder>', 'where to write a record of each game')
    .option(
      '--server <url>',
      'play in rooms on this server, with a connection for each seat',
      webAddress,
    )
    .option('--parallel <number>', 'with --server, how many games at once', wholeNumber(1, 1000), 1)
    .action(simulate);
}
