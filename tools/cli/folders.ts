import { readdirSync } from 'node:fs';
import type { Example, RoomRules } from '../../machines/kit';
import { packagePath } from './files';

/** The build writes in the folders of `machines/`, which an installed package does not have. */
declare const MACHINE_FOLDERS: string[] | undefined;

const folders =
  typeof MACHINE_FOLDERS === 'undefined'
    ? readdirSync(packagePath('machines')).filter((name) => !name.includes('.'))
    : MACHINE_FOLDERS;

/** What each folder of `machines/` exports. */
export const FOLDERS: { example?: Example; rooms?: RoomRules }[] = await Promise.all(
  folders.map((folder) => import(`../../machines/${folder}/index.ts`)),
);
