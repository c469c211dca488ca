/* Whole games between bots on the rules alone, which is many times quicker than through the charts. */
import { createRandom, seedFromText } from '../../kit';
import { advance, opening } from './fast-path';
import { byId } from '../rules/board/geometry';
import type { GameEvent } from '../rules/events';
import { legalMovesFor } from '../rules/legal-moves';
import { whyIllegal } from '../rules/legality';
import type { Seat } from '../rules/play';
import type { Position } from '../rules/position';
import type { Bot } from './bot';
import { chanceFrom } from './search';
import { botViewFor } from '../rules/bot-view';

export interface GameResult {
  readonly end: Position;
  /** Null if the game was cut off. */
  readonly winner: number | null;
  readonly turns: number;
  /** By seat. */
  readonly hexesRevealed: readonly number[];
}

const MOST_TURNS = 1000;

const fogLeft = ({ board }: Position): number => board.fogTerrains.length;

/** Each bot gets only its view, as in a match. An illegal move throws. */
export function playGame(start: Position, bots: readonly Bot[], seed: number): GameResult {
  const seats = bots.map((): Seat => ({ name: 'Bot', bot: 'random' }));
  const chance = chanceFrom(seedFromText(`chance ${seed}`));
  const randoms = bots.map((_, seat) => createRandom(seedFromText(`seat ${seat} ${seed}`)));
  const hexesRevealed = bots.map(() => 0);
  let situation = opening(start);
  let turns = 0;
  // Of all the events, a bot here needs only the offers of this turn.
  let log: GameEvent[] = [];
  while (situation.question && turns < MOST_TURNS) {
    const { position, offer, question } = situation;
    const view = botViewFor({ position, offer, seats, log }, question);
    const move = byId(bots, view.seat)(
      view,
      legalMovesFor(situation, question),
      byId(randoms, view.seat),
    );
    const fault = whyIllegal(situation, question, move);
    if (fault !== undefined) {
      throw new Error(
        `With the seed ${seed}, seat ${view.seat} played ${JSON.stringify(move)}: ${fault.code}`,
      );
    }
    situation = advance(situation, move, chance);
    hexesRevealed[view.seat] =
      byId(hexesRevealed, view.seat) + fogLeft(position) - fogLeft(situation.position);
    if (move.type === 'OFFER') {
      log.push({ type: 'offered', seat: view.seat, give: move.give, take: move.take });
    }
    log = move.type === 'END_TURN' ? [] : log;
    turns += Number(move.type === 'END_TURN');
  }
  const end = situation.position;
  return { end, winner: situation.question ? null : end.seat, turns, hexesRevealed };
}
