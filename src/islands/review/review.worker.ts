import { expose } from 'comlink';
import { courseOf, readPlayed, verdictsOn } from '../../../machines/islands';
import type { Course, Played, Verdict } from '../../../machines/islands';

const CHOICES_AT_A_TIME = 20;

// A worker serves one review. If Cancel has ended it, the next one replays the record again.
let played: Played | undefined;
const read = (record: unknown): Played => (played ??= readPlayed(record, 'the record'));

const reviewer = {
  courseOf: (record: unknown): Course => courseOf(read(record)),
  judge: (record: unknown, from: number): Verdict[] =>
    verdictsOn(read(record), from, CHOICES_AT_A_TIME),
};
export type Reviewer = typeof reviewer;

expose(reviewer);
