/* Content as the text of a link: `<version>.<body>.<check>`. The formats page describes it. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { inThousands, seedFromText } from '../kit';

const VERSION = 1;

export const MOST_LINK_CHARACTERS = 16_000;
/** Many times what a real list of that length unpacks to. */
export const MOST_LINK_BYTES = 256 * 1024;

const ASK_AGAIN = 'Copy the whole link again, or ask its sender for a file.';
const FAULTS = {
  cut: `The link is cut short. ${ASK_AGAIN}`,
  damaged: `The link was changed on its way here. ${ASK_AGAIN}`,
  long: `The link has more than ${inThousands(MOST_LINK_CHARACTERS)} characters, which is the limit. Ask its sender for a file.`,
  large: `The link holds more than ${MOST_LINK_BYTES / 1024} kB, which is the limit. Ask its sender for a file.`,
  newer: 'The link was made by a newer Statecade than this one. Ask its sender for a file.',
};

export interface OpenedLink {
  /** Without what a chat app has added, so that one link always has one text. */
  readonly text: string;
  /** Short, and the same for the same content. */
  readonly id: string;
  /** Nothing has checked its form yet. */
  readonly content: unknown;
}

/** Deflate may leave a short text as it is, for any base64 decoder to show. This undoes itself. */
const mask = (bytes: Uint8Array): Uint8Array => bytes.map((byte, at) => byte ^ (at * 167 + 89));

const checkOf = (body: string): string => seedFromText(body).toString(16).padStart(8, '0');

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '');
}

function fromBase64Url(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
}

/** Undefined if the content is too large for a link. */
export function packLink(content: unknown): string | undefined {
  const bytes = strToU8(JSON.stringify(content));
  if (bytes.length > MOST_LINK_BYTES) {
    return undefined;
  }
  const body = toBase64Url(mask(deflateSync(bytes, { level: 9 })));
  const text = `${VERSION}.${body}.${checkOf(body)}`;
  return text.length > MOST_LINK_CHARACTERS ? undefined : text;
}

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new Error(FAULTS.damaged, { cause });
  }
}

function contentOf(body: string): unknown {
  // The buffer does not grow, so a body that would unpack to more only fills it.
  const out = new Uint8Array(MOST_LINK_BYTES + 1);
  const bytes = orDamaged(() => inflateSync(mask(fromBase64Url(body)), { out }));
  if (bytes.length > MOST_LINK_BYTES) {
    throw new Error(FAULTS.large);
  }
  return orDamaged(() => JSON.parse(strFromU8(bytes)));
}

/** Forgives line breaks, a mail's quote marks, and whatever follows the end. Throws a message for a player. */
export function unpackLink(received: string): OpenedLink {
  const joined = received.replace(/[\s>\p{Format}]/gu, '');
  const [version = '', body = '', rest = ''] = joined.split('.', 3);
  const check = /^[\da-f]{8}/.exec(rest)?.[0];
  const text = `${version}.${body}.${check}`;
  if (/^\d+$/.test(version) && Number(version) > VERSION) {
    throw new Error(FAULTS.newer);
  }
  if (text.length > MOST_LINK_CHARACTERS) {
    throw new Error(FAULTS.long);
  }
  if (check === undefined) {
    throw new Error(FAULTS.cut);
  }
  if (version !== String(VERSION) || check !== checkOf(body)) {
    throw new Error(FAULTS.damaged);
  }
  return { text, id: check, content: contentOf(body) };
}
