import { islandsSimulation } from '../cli/simulations/islands';
import type { PlayedGame } from '../cli/simulations/simulation';
import { percentile } from './figure';
import type { Figure } from './figure';

const GAMES_AGAINST_RANDOM = 100;
const GAMES_AMONG_EQUALS = 30;
const SEATS = { base: 4, 'fog-islands-3p': 3, 'fog-islands-desert-3p': 3 };

async function playGames(
  scenario: string,
  count: number,
  seatsFor: (seed: number) => string[],
): Promise<PlayedGame[]> {
  const play = await islandsSimulation.prepare({
    players: seatsFor(0),
    scenario,
    format: 'shuffled',
  });
  const games: PlayedGame[] = [];
  for (let seed = 0; seed < count; seed += 1) {
    games.push(await play(seatsFor(seed), seed));
  }
  return games;
}

export default async function islandsBots(): Promise<Figure[]> {
  const mixed = await playGames('base', GAMES_AGAINST_RANDOM, (seed) =>
    Array<string>(4)
      .fill('random')
      .with(seed % 4, 'greedy'),
  );
  const wins = mixed.filter(
    ({ isFinished, winners }, seed) => isFinished && winners.includes(seed % 4),
  );
  const figures: Figure[] = [
    {
      name: 'greedy against three random',
      measured: `${wins.length} of ${mixed.length} won`,
      target: '95%',
    },
  ];
  for (const [scenario, seats] of Object.entries(SEATS)) {
    const games = await playGames(scenario, GAMES_AMONG_EQUALS, () =>
      Array<string>(seats).fill('greedy'),
    );
    const turns = games.map(
      ({ record }) => record.moves.filter(({ move }) => move.type === 'ROLL').length,
    );
    figures.push({
      name: `greedy alone on ${scenario}`,
      measured: `${games.filter(({ isFinished }) => isFinished).length} of ${games.length} ended; turns: median ${percentile(turns, 0.5)}, most ${percentile(turns, 1)}`,
      target: 'all end',
    });
  }
  return figures;
}
