/* Games played in Node, so that a browser test can find the game that it needs, and know its moves. */
import { readFileSync } from 'node:fs';
import {
  chooseMove,
  dealPlay,
  dealSetup,
  islandsGame,
  playOf,
  readScenario,
  seatViewOf,
} from '../../../machines/islands';
import { createMatch, newRecord, playOut } from '../../../machines/kit';

const MOST_SEEDS = 500;

export const person = (name: string) => ({ name });
export const bot = (name: string) => ({ name, bot: 'greedy' });

export function unplayed(seed: number, party, listedAs = 'fog-islands-3p') {
  const file = `public/scenarios/${listedAs}.json`;
  const scenario = readScenario(readFileSync(file, 'utf8'), file);
  const board = dealSetup(scenario, { seed, layout: 'fixed', listedAs });
  return newRecord(islandsGame, seed, dealPlay(board, party, seed));
}

export function greedily({ play, seat, question, moves }) {
  const view = { ...seatViewOf(play, seat), question };
  return chooseMove({ bot: 'greedy', view, moves, seed: play.log.length });
}

/** Plays to the end, or until `isCutOff`. `steps` are the people's moves, each with the game before it. */
export function rehearse(
  seed: number,
  party,
  { policy = greedily, choose = chooseMove, isCutOff, scenario },
) {
  const steps = [];
  // A rehearsal may look at every hand, which the view that a stand-in is given does not show.
  let latest;
  function noteSnapshot(snapshot) {
    latest = snapshot;
    return isCutOff?.(snapshot);
  }
  function standIn({ seat, question, moves, moveCount }) {
    const play = playOf(latest);
    const move = policy({ play, seat, question, moves });
    steps.push({ play, seat, move, movesBefore: moveCount });
    return move;
  }
  const { setup } = unplayed(seed, party, scenario);
  const match = playOut(islandsGame, setup, seed, { choose }, { standIn, isCutOff: noteSnapshot });
  return { record: match.record(), play: playOf(match.snapshot()), steps };
}

export const handAt = ({ play, seat }) => play.position.players[seat].hand;

/** The game that a record leads to. Throws a `ContentError` if it does not replay. */
export function replayed(record) {
  const match = createMatch(islandsGame, record);
  match.stop();
  return playOf(match.snapshot());
}

/** What `attempt` gives for the first seed for which it gives anything. */
export function withFirstSeed(sought: string, attempt) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const found = attempt(seed);
    if (found) {
      return found;
    }
  }
  throw new Error(`No seed up to ${MOST_SEEDS} gives ${sought}.`);
}
