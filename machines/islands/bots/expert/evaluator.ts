import { byId } from '../../rules/board/geometry';
import { hasWon } from '../../rules/points';
import type { Position } from '../../rules/position';
import { POINT } from '../weights';
import { featuresOf } from './features';
import type { Sight } from './features';
import { readerOf } from './network';
import type { Network } from './network';

/** Each seat's chance of winning, if a turn in which the dice have been rolled ended now. */
export type Evaluator = (position: Position, sight: Sight) => number[];

export function evaluatorOf(network: Network): Evaluator {
  const read = readerOf(network);
  return (position, sight) => {
    const { seat, players } = position;
    const isOver = (sight === 'all' || sight === seat) && hasWon(position);
    return isOver
      ? players.map((_, each) => Number(each === seat))
      : read(featuresOf(position, sight));
  };
}

/** Log odds need a chance that is neither none nor all. */
const LEAST_DOUBT = 1e-12;

/** Plans add worths up, so a chance is put as log odds, in which a `POINT` is about a point. */
export function worthOfChance(chance: number): number {
  const kept = Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, chance));
  return POINT * Math.log(kept / (1 - kept));
}

export const chanceOfWorth = (worth: number): number => 1 / (1 + Math.exp(-worth / POINT));

/** Judges positions for one seat, by what that seat can see of them. */
export interface Critic {
  readonly seat: number;
  chances(position: Position): number[];
  chance(position: Position): number;
  worth(position: Position): number;
}

export function criticFor(evaluate: Evaluator, seat: number): Critic {
  const chances = (position: Position): number[] => evaluate(position, seat);
  const chance = (position: Position): number => byId(chances(position), seat);
  return { seat, chances, chance, worth: (position) => worthOfChance(chance(position)) };
}
