import { createMatch, newRecord } from '../../machines/kit';
import type { Match, MatchRecord } from '../../machines/kit';
import { sampleSetup, witch } from '../../machines/witch';
import type { WitchTypes } from '../../machines/witch';

/** A match with no clock, which therefore stands still and needs no stopping. */
export const witchMatch = (): Match<WitchTypes> =>
  createMatch(witch, newRecord(witch, 1, sampleSetup));

/** The record of a match in which two tiles were turned. */
export function witchRecord(): MatchRecord<WitchTypes> {
  const match = witchMatch();
  [0, 1].forEach((square) => match.send({ type: 'FLIP', square }));
  return match.record();
}

/** For a story of waiting. */
export const forEver = (): Promise<never> => new Promise(() => undefined);
