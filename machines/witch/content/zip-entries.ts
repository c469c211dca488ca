// fflate's own reader believes the sizes that a zip declares, checks no sum, and hides the bytes
// of a name. So the directory is read here, and fflate does the inflating.
import { Inflate, ZipPassThrough } from 'fflate';
import { ContentError } from '../../kit';

export interface ZipEntry {
  readonly nameBytes: Uint8Array;
  readonly isLocked: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packed: Uint8Array;
}

const END_MARK = 0x06054b50;
const ENTRY_MARK = 0x02014b50;
const ZIP64_LOCATOR_MARK = 0x07064b50;
const ZIP64_LOCATOR_LENGTH = 20;
const ZIP64_EXTRA = 1;
/** A field that holds this has its value in the entry's Zip64 extra. */
const ELSEWHERE = 0xffffffff;
const END_LENGTH = 22;
const LONGEST_COMMENT = 0xffff;
const STORED = 0;
const DEFLATED = 8;
/** Deflate packs about 1000 to 1 at best, so one step gives no more than about 8 MB. */
const STEP = 8192;

export function listEntries(zip: Uint8Array, file: string): ZipEntry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const huge = (at: number): number => Number(view.getBigUint64(at, true));

  /** An entry's size, packed size and place. Some tools write Zip64 for even the smallest zip. */
  function measuresOf(entry: number): number[] {
    const measures = [24, 20, 42].map((offset) => long(entry + offset));
    let extra = entry + 46 + short(entry + 28);
    while (measures.includes(ELSEWHERE) && short(extra) !== ZIP64_EXTRA) {
      extra += 4 + short(extra + 2);
    }
    let taken = 0;
    return measures.map((measure) =>
      measure === ELSEWHERE ? huge(extra + 4 + 8 * taken++) : measure,
    );
  }

  try {
    let end = zip.length - END_LENGTH;
    while (long(end) !== END_MARK && zip.length - end < END_LENGTH + LONGEST_COMMENT) {
      end -= 1;
    }
    if (long(end) !== END_MARK) {
      throw new RangeError('no directory');
    }
    const locator = end - ZIP64_LOCATOR_LENGTH;
    const end64 =
      locator >= 0 && long(locator) === ZIP64_LOCATOR_MARK ? huge(locator + 8) : undefined;
    let next = end64 === undefined ? long(end + 16) : huge(end64 + 48);
    const count = end64 === undefined ? short(end + 10) : Math.min(huge(end64 + 32), zip.length);
    return Array.from({ length: count }, () => {
      const at = next;
      if (long(at) !== ENTRY_MARK) {
        throw new RangeError('no entry');
      }
      next += 46 + short(at + 28) + short(at + 30) + short(at + 32);
      const [size = 0, packedSize = 0, header = 0] = measuresOf(at);
      const start = header + 30 + short(header + 26) + short(header + 28);
      return {
        nameBytes: zip.subarray(at + 46, at + 46 + short(at + 28)),
        isLocked: (short(at + 8) & 1) === 1,
        method: short(at + 10),
        checksum: long(at + 16),
        size,
        packed: zip.subarray(start, start + packedSize),
      };
    });
  } catch {
    throw new ContentError(file, ['it is not a zip, or it is damaged or cut short']);
  }
}

function checksumOf(bytes: Uint8Array): number {
  const stream = new ZipPassThrough('');
  stream.ondata = () => undefined;
  stream.push(bytes, true);
  return stream.crc >>> 0;
}

/** Gives up at the first step that passes the declared size. */
function inflate({ packed, size }: ZipEntry): Uint8Array | undefined {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += STEP) {
      stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    }
    return bytes;
  } catch {
    return undefined;
  }
}

export function unpack(entry: ZipEntry, name: string): Uint8Array {
  if (entry.isLocked) {
    throw new ContentError(name, ['it is locked with a password; zip the folder again without']);
  }
  if (entry.method !== STORED && entry.method !== DEFLATED) {
    throw new ContentError(name, ['it is packed in an unusual way; zip it again with Deflate']);
  }
  // A copy, as a view would take the whole zip into storage with it.
  const bytes =
    entry.method === STORED ? new Uint8Array(entry.packed.subarray(0, entry.size)) : inflate(entry);
  if (!bytes || checksumOf(bytes) !== entry.checksum) {
    throw new ContentError(name, ['it is damaged, or larger than the zip says']);
  }
  return bytes;
}
