import {
  chooseMove,
  courseOf,
  dealPlay,
  islandsGame,
  readPlayed,
  sampleSetup,
  skillOf,
  verdictsOn,
} from '../../../machines/islands';
import { playOut } from '../../../machines/kit';

const seats = [
  { name: 'Red', bot: 'greedy' },
  { name: 'Blue', bot: 'easy' },
] as const;
const setup = dealPlay(sampleSetup, { seats, house: { targetScore: 4 } }, 1);

/** A short game between two bots, and its review. */
export const record = playOut(islandsGame, setup, 1, { choose: chooseMove }).record();
const played = readPlayed(record, 'the sample');
export const course = courseOf(played);
export const verdicts = verdictsOn(played, 0, Infinity);
export const skills = seats.map((_, seat) => skillOf(verdicts, seat));
