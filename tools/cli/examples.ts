import { readdirSync } from 'node:fs';
import { machinesOf } from '../../machines/chart';
import type { Example } from '../../machines/kit';
import { packagePath } from './files';

/** The build writes in the folders of `machines/`, which an installed package does not have. */
declare const MACHINE_FOLDERS: string[] | undefined;

const folders =
  typeof MACHINE_FOLDERS === 'undefined'
    ? readdirSync(packagePath('machines')).filter((name) => !name.includes('.'))
    : MACHINE_FOLDERS;
const modules: { example?: Example }[] = await Promise.all(
  folders.map((folder) => import(`../../machines/${folder}/index.ts`)),
);

/** The games with the simplest first, and then the charts around them with the largest folder first. */
const placeOf = (example: Example): number =>
  example.sample ? -1 / machinesOf(example).length : 1 / machinesOf(example).length;

/** Of every folder of `machines/` that has charts. */
export const EXAMPLES: readonly Example[] = modules
  .flatMap(({ example }) => example ?? [])
  .sort((one, other) => placeOf(one) - placeOf(other));
