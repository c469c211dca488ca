import { createMatch, newRecord } from '../../machines/kit';
import type { Match } from '../../machines/kit';
import { sampleSetup, witch } from '../../machines/witch';
import type { WitchTypes } from '../../machines/witch';

/** A match with no clock, which therefore stands still and needs no stopping. */
export const witchMatch = (): Match<WitchTypes> =>
  createMatch(witch, newRecord(witch, 1, sampleSetup));

/** For a story of waiting. */
export const forEver = (): Promise<never> => new Promise(() => undefined);
