/*
 * A room's journal as an append-only file. Each line is `[owner, entry]`, or `[owner]` for a claim.
 * An entry counts only if its owner made the last claim above it, so no lock can be left behind by a
 * process that is killed. A claim starts on a new line, which closes one that was half written.
 */
import { open } from 'node:fs/promises';
import { RoomError } from '../../machines/room';
import type { Entry } from '../../machines/room';
import { TAKEN_OVER } from './store';
import type { Claim } from './store';

type Line = [owner: string, entry?: Entry];

function parse(text: string): Line | undefined {
  try {
    const line: unknown = JSON.parse(text);
    return Array.isArray(line) ? (line as Line) : undefined;
  } catch {
    return undefined;
  }
}

function read(text: string): { owner?: string; entries: Entry[] } {
  const entries: Entry[] = [];
  let owner: string | undefined;
  let cutLine: number | undefined;
  for (const [index, written] of text.split('\n').entries()) {
    const [writer, entry] = parse(written) ?? [];
    if (writer === undefined) {
      cutLine ??= written === '' ? undefined : index + 1;
    } else if (!entry) {
      [owner, cutLine] = [writer, undefined];
    } else if (writer === owner && cutLine !== undefined) {
      throw new RoomError({ code: 'damaged', cause: `line ${cutLine} of its journal` });
    } else if (writer === owner) {
      entries.push(entry);
    }
  }
  return { owner, entries };
}

/** `reserve` is told the bytes of each write, and throws if there is no space for them. */
export async function claimJournal(
  path: string,
  owner: string,
  reserve: (bytes: number) => void,
): Promise<Pick<Claim, 'journal' | 'release'>> {
  const file = await open(path, 'a+', 0o600);
  let size = 0;
  async function checkAlone(): Promise<void> {
    if ((await file.stat()).size !== size) {
      throw new Error(TAKEN_OVER);
    }
  }
  async function append(entries: readonly Entry[]): Promise<void> {
    if (entries.length > 0) {
      const bytes = Buffer.from(
        entries.map((entry) => `${JSON.stringify([owner, entry])}\n`).join(''),
      );
      reserve(bytes.length);
      await file.appendFile(bytes);
      await file.datasync();
      size += bytes.length;
    }
    await checkAlone();
  }

  try {
    await file.appendFile(`\n${JSON.stringify([owner])}\n`);
    await file.datasync();
    const bytes = Buffer.alloc((await file.stat()).size);
    size = (await file.read(bytes, 0, bytes.length, 0)).bytesRead;
    const found = read(bytes.toString());
    if (found.owner !== owner) {
      throw new Error(TAKEN_OVER);
    }
    return { journal: { entries: found.entries, append }, release: () => file.close() };
  } catch (error) {
    await file.close();
    throw error;
  }
}
