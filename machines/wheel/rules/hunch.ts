/*
 * The bots know no words outside English. There a bot that solves "has a hunch": it names no phrase,
 * and the game draws whether it was right. The chance is the share of the letters that show.
 */
import { createRandom, seedFromText } from '../../kit';
import type { Alphabet } from './alphabet';
import { hiddenShare } from './letters';
import { maskedPuzzle } from './round';
import type { Round } from './round';

export const playsByHunch = ({ language }: Alphabet): boolean => language !== 'en';

export const chanceOfHunch = (board: string): number => 1 - hiddenShare(board);

/** The draw is its own, so that it shifts no spin. */
export function isHunchRight(round: Round): boolean {
  const random = createRandom(seedFromText(`${JSON.stringify(round.random)} ${round.log.length}`));
  return random.float() < chanceOfHunch(maskedPuzzle(round));
}
