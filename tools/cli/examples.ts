import { machinesOf } from '../../machines/chart';
import type { Example } from '../../machines/kit';
import { FOLDERS } from './folders';

/** The games with the simplest first, and then the charts around them with the largest folder first. */
const placeOf = (example: Example): number =>
  example.sample ? -1 / machinesOf(example).length : 1 / machinesOf(example).length;

/** Of every folder of `machines/` that has charts. */
export const EXAMPLES: readonly Example[] = FOLDERS.flatMap(({ example }) => example ?? []).sort(
  (one, other) => placeOf(one) - placeOf(other),
);
