import {
  BOT_PLAYERS,
  chooseMove,
  dealPlay,
  dealSetup,
  hintRequestFor,
  islandsGame,
} from '../../machines/islands';
import type { IslandsSetup, IslandsTypes, Seat } from '../../machines/islands';
import { createRandom } from '../../machines/kit';
import { loadScenario } from '../../src/islands/content/load-scenario';
import type { Script } from '../replay';

const seed = 1;

async function fogIslands(): Promise<IslandsSetup> {
  const listedAs = 'fog-islands-3p';
  return dealSetup(await loadScenario({ listedAs }), { seed, layout: 'fixed', listedAs });
}

/** Table mode, where a group explores, builds and rolls in turn. */
export async function atTheTable(): Promise<Script<IslandsTypes>> {
  const random = createRandom(seed);
  const turn = ['REVEAL', 'PLACE', 'PLACE', 'PLACE', 'ROLL'];
  return {
    game: islandsGame,
    setup: await fogIslands(),
    seed,
    standIn({ moveCount, moves }) {
      const fitting = moves.filter(({ type }) => type === turn[moveCount % turn.length]);
      return fitting.length > 0 ? random.pick(fitting) : undefined;
    },
  };
}

/** Play mode, where the people play as the greedy bot would. */
export async function inPlay(seats: readonly Seat[]): Promise<Script<IslandsTypes>> {
  const random = createRandom(seed);
  return {
    game: islandsGame,
    setup: dealPlay(await fogIslands(), { seats, house: { targetScore: 8 } }, seed),
    seed,
    bots: { choose: chooseMove },
    standIn(view) {
      if (view.mode === 'table') {
        return undefined;
      }
      const request = hintRequestFor(view);
      return request && BOT_PLAYERS.greedy(request.view, view.moves, random);
    },
  };
}
