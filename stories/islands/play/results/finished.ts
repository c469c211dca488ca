import { chooseMove, dealPlay, islandsGame, sampleSetup } from '../../../../machines/islands';
import { playOut } from '../../../../machines/kit';
import { resultOf } from '../../../../src/islands/play/results/result';
import { asPlayView } from '../sample';

const seats = [
  { name: 'Red', bot: 'greedy' },
  { name: 'Blue', bot: 'greedy' },
] as const;
const setup = dealPlay(sampleSetup, { seats, house: { targetScore: 4 } }, 1);
const match = playOut(islandsGame, setup, 1, { choose: chooseMove });

/** The end of a short game between two bots. */
export const view = asPlayView(islandsGame.viewFor(match.snapshot(), null));
export const { standings } = resultOf(view);
