import {
  BOTS,
  chooseMove,
  dealPlay,
  dealSetup,
  islandsGame,
  MAX_SCENARIO_BYTES,
  playOf,
  readScenario,
} from '../../../machines/islands';
import type { IslandsPlan, Scenario } from '../../../machines/islands';
import { playOut } from '../../../machines/kit';
import { contentPath, isFile, readText } from '../files';
import { checkSeatCount, MOST_TURNS, oneOf } from './simulation';
import type { PlayGame, Simulation } from './simulation';

const USUAL_SCENARIO = 'fog-islands-3p';
const USUAL_SEATS = 3;

async function loadScenario(name: string): Promise<Scenario> {
  const file = isFile(name) ? name : contentPath(`scenarios/${name}.json`);
  return readScenario(await readText(file, MAX_SCENARIO_BYTES), file);
}

export const islandsSimulation: Simulation = {
  async defaultPlayers({ scenario = USUAL_SCENARIO }) {
    const { players, minPlayers = players } = await loadScenario(scenario);
    return Array<string>(Math.min(players, Math.max(minPlayers, USUAL_SEATS))).fill('greedy');
  },
  async prepare({ players, scenario: name = USUAL_SCENARIO, format = 'fixed' }) {
    const isOwn = isFile(name);
    const scenario = await loadScenario(name);
    checkSeatCount(players, scenario.minPlayers ?? scenario.players, scenario.players);
    const layout = oneOf(['fixed', 'shuffled'], format, 'format');

    const play: PlayGame = (names, seed) => {
      const seats = names.map((bot, seat) => ({
        name: `${bot} ${seat + 1}`,
        bot: oneOf(BOTS, bot, 'islands bot'),
      }));
      const setup = dealPlay(
        dealSetup(scenario, { seed, layout, listedAs: isOwn ? null : name }),
        { seats },
        seed,
      );
      const match = playOut(
        islandsGame,
        setup,
        seed,
        { choose: chooseMove },
        {
          isCutOff: (snapshot) => playOf(snapshot).pointsByTurn.length > MOST_TURNS,
        },
      );
      const snapshot = match.snapshot();
      return {
        record: match.record(),
        isFinished: islandsGame.isFinished(snapshot),
        winners: [playOf(snapshot).position.seat],
      };
    };
    const plan: IslandsPlan = {
      scenario,
      listedAs: isOwn ? null : name,
      layout,
      bots: players.map((bot) => oneOf(BOTS, bot, 'islands bot')),
      house: {},
    };
    return { play, plan };
  },
};
