/* Rooms in a data folder: for each, a folder with `room.json`, `journal.jsonl` and its pictures. */
import {
  access,
  constants,
  mkdir,
  open,
  readdir,
  readFile,
  rm,
  stat,
  utimes,
  writeFile,
} from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { messageOf } from '../../machines/kit';
import { LIMITS, readCode, RoomError } from '../../machines/room';
import { errorCode } from '../cli/files';
import { claimJournal } from './journal-file';
import type { Store, StoredRoom } from './store';

const HOUR = 3_600_000;
/** New rooms stop at this share of the limit, so that games in progress can end. */
const SHARE_FOR_NEW_ROOMS = 0.9;
const PRIVATE = { mode: 0o600, flush: true };

const orNone = (error: unknown): undefined => {
  if (errorCode(error) !== 'ENOENT') {
    throw error;
  }
  return undefined;
};

/** Throws unless the folder can be written, or else made. */
async function checkWritable(path: string): Promise<void> {
  const found = await stat(path).catch(orNone);
  if (!found && dirname(path) !== path) {
    return checkWritable(dirname(path));
  }
  if (!found?.isDirectory()) {
    throw new Error('it is not a folder');
  }
  await access(path, constants.W_OK | constants.X_OK);
}

function parseRoom(text: string): StoredRoom {
  try {
    return JSON.parse(text);
  } catch {
    throw new RoomError({ code: 'damaged', cause: 'its set-up cannot be read' });
  }
}

/** The folder is made when the first room is. */
export async function openFileStore(folder: string, mostBytes: number): Promise<Store> {
  await checkWritable(resolve(folder)).catch((error: unknown) => {
    throw new Error(
      `Rooms cannot be kept in ${folder} (${messageOf(error)}). Choose another folder with --data.`,
    );
  });
  const owners = new Map<string, string>();
  let usedBytes = 0;

  function reserve(bytes: number, limit = mostBytes): void {
    if (usedBytes + bytes > limit) {
      throw new RoomError({ code: 'storeFull' });
    }
    usedBytes += bytes;
  }

  /** Undefined for a folder that holds anything but a room, which is somebody else's. */
  async function measure(code: string): Promise<{ bytes: number; changedAt: number } | undefined> {
    const names = await readdir(join(folder, code)).catch((): string[] => []);
    if (!names.includes('room.json')) {
      return undefined;
    }
    const files = await Promise.all(names.map((name) => stat(join(folder, code, name))));
    return {
      bytes: files.reduce((sum, { size }) => sum + size, 0),
      changedAt: Math.max(...files.map(({ mtimeMs }) => mtimeMs)),
    };
  }

  async function remove(code: string): Promise<void> {
    usedBytes -= (await measure(code))?.bytes ?? 0;
    await rm(join(folder, code), { recursive: true, force: true });
  }

  async function sweep(): Promise<void> {
    let total = 0;
    for (const code of (await readdir(folder).catch(orNone)) ?? []) {
      const room = readCode(code) === code ? await measure(code).catch(orNone) : undefined;
      if (room && Date.now() - room.changedAt > LIMITS.daysKept * 24 * HOUR && !owners.has(code)) {
        await remove(code);
      } else {
        total += room?.bytes ?? 0;
      }
    }
    usedBytes = total;
  }
  await sweep();
  const sweeping = setInterval(
    () => sweep().catch((error) => console.error(messageOf(error))),
    HOUR,
  );

  async function syncFolder(path: string): Promise<void> {
    // Windows cannot open a folder, and needs no such step.
    if (process.platform !== 'win32') {
      const handle = await open(path);
      await handle.sync().finally(() => handle.close());
    }
  }

  return {
    async create(code, room, pictures) {
      const text = JSON.stringify(room);
      const bytes = [...pictures.values()].reduce(
        (sum, { length }) => sum + length,
        Buffer.byteLength(text),
      );
      reserve(bytes, SHARE_FOR_NEW_ROOMS * mostBytes);
      const path = join(folder, code);
      if ((await mkdir(path, { recursive: true, mode: 0o700 })) === undefined) {
        usedBytes -= bytes;
        return false;
      }
      try {
        // This comes first, so that what a killed process leaves behind is swept like any room.
        await writeFile(join(path, 'room.json'), text, PRIVATE);
        for (const [id, picture] of pictures) {
          await writeFile(join(path, id), picture, PRIVATE);
        }
        await writeFile(join(path, 'journal.jsonl'), '', PRIVATE);
        await Promise.all([path, folder].map(syncFolder));
        return true;
      } catch (error) {
        usedBytes -= bytes;
        await rm(path, { recursive: true, force: true });
        throw error;
      }
    },
    async ownerOf(code) {
      return (
        owners.get(code) ?? ((await stat(join(folder, code, 'room.json')).catch(orNone)) && '')
      );
    },
    async claim(code, _, owner) {
      const room = parseRoom(await readFile(join(folder, code, 'room.json'), 'utf8'));
      const path = join(folder, code, 'journal.jsonl');
      const before = await stat(path).catch(orNone);
      const { journal, release } = await claimJournal(path, owner, reserve);
      // Looking at a room is no move, and does not put off its deletion.
      await (before && utimes(path, before.atime, before.mtime).catch(() => undefined));
      owners.set(code, owner);
      return {
        ...room,
        journal,
        release() {
          if (owners.get(code) === owner) {
            owners.delete(code);
          }
          return release();
        },
      };
    },
    readPicture: (code, id) => readFile(join(folder, code, id)).catch(orNone),
    delete: remove,
    close: async () => clearInterval(sweeping),
  };
}
