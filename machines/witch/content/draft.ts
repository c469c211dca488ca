import { withoutClashes } from '../rules/cast';
import type { Look } from '../rules/setup';
import { USUAL_LEVELS } from './defaults';
import { FEWEST_PAIRS } from './limits';
import { isSameName } from './names';
import type { Level, Pairing } from './theme';
import { playablePairs } from './word-pairs';
import type { PairRow } from './word-pairs';

/** A square of a picture. `across` and `down` run from 0 to 1 over the room that the zoom leaves. */
export interface Crop {
  readonly zoom: number;
  readonly across: number;
  readonly down: number;
}

export const WHOLE: Crop = { zoom: 1, across: 0.5, down: 0.5 };

export interface DraftPicture {
  readonly basename: string;
  readonly fileName: string;
  /** Pictures of one name are one character. */
  readonly name: string;
  readonly group: string | null;
  readonly description: string;
  readonly altText: string;
  readonly source: Blob;
  /** Without one, the files that the theme already has are kept as they are. */
  readonly crop?: Crop;
}

/** A theme while it is being made or edited. */
export interface Draft {
  readonly title: string;
  readonly question: string;
  readonly levels: readonly Pick<Level, 'label' | 'pairs'>[];
  readonly pictures: readonly DraftPicture[];
  /** A draft of words has these in place of pictures. */
  readonly rows?: readonly PairRow[];
  /** Each of these that is absent stays as the theme has it. */
  readonly pairing?: Pairing;
  readonly hasNaming?: boolean;
  readonly hasBombs?: boolean;
  readonly look?: Look;
}

export const EMPTY_DRAFT: Draft = {
  title: 'My theme',
  question: 'Who’s that?',
  levels: USUAL_LEVELS.map(({ label, gridSize, bombs }) => ({
    label,
    pairs: (gridSize ** 2 - bombs - 1) / 2,
  })),
  pictures: [],
  look: 'meadow',
};

export const EMPTY_WORD_DRAFT: Draft = {
  ...EMPTY_DRAFT,
  title: 'My pairs',
  rows: [],
  look: 'classroom',
};

/** What cameras, phones and apps call a picture, once its numbers are gone. What follows `IMG` or `PXL` is theirs too. */
const CAMERA_NAME =
  /^(_?(img|dsc[nf]?|pxl|mvimg|gopr|dji|cimg|pict|imgp|imag|dcim|pano)\b.*|(img|dsc)_?\w?|p|mg|(fb|resized) ?img|fullsize ?(render|output)\b.*|rendered ?image|(pasted |received |unnamed |scanned )?(image|photo|picture|pic|scan|foto|bild|imagen?)?|untitled|unnamed|download|received|snapchat|signal|win( pro)?|(screen ?shot|bildschirmfoto|capture d.écran|captura de pantalla|whatsapp (image|bild))\b.*|photo on\b.*)( wa| mp| edit(ed)?| hdr)?$/i;
const RANDOM_NAME = /^[\da-f-]{16,}$/i;

/** "anna_smith-2.JPG" gives "Anna Smith". A camera's name for a file gives nothing. */
export function nameFromFile(fileName: string): string {
  const stem = fileName.normalize().replace(/\.[a-z\d]{2,5}$/i, '');
  const words = stem
    .replace(/(?<!\p{Lu}\p{Ll}+)-|-(?!\p{Lu})|[_.]/gu, ' ')
    .replace(/(\bcopy\b|\(\d+\)|[\d\s])+$/i, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (RANDOM_NAME.test(stem) || CAMERA_NAME.test(words.replace(/ ?\d+/g, ''))) {
    return '';
  }
  const isLowerCase = words === words.toLowerCase();
  return isLowerCase
    ? words.replace(/(?<=^| |\b[od]['’])\p{L}/gu, (first) => first.toUpperCase())
    : words;
}

export function picturesByName({ pictures }: Draft): Map<string, DraftPicture[]> {
  const characters = new Map<string, DraftPicture[]>();
  for (const picture of pictures.filter(({ name }) => name.trim() !== '')) {
    const name =
      [...characters.keys()].find((known) => isSameName(known, picture.name)) ??
      picture.name.trim();
    characters.set(name, [...(characters.get(name) ?? []), picture]);
  }
  return characters;
}

/** What to say of a picture whose name an earlier one has. */
export function namesakeNote({ pictures }: Draft, picture: DraftPicture): string | undefined {
  const first = pictures.find((each) => isSameName(each.name, picture.name));
  const name = first?.name.trim();
  return name && first && first.basename !== picture.basename
    ? `${picture.fileName} has the same name as ${first.fileName}. Both are kept as pictures of ${name}; rename one if they are not the same character.`
    : undefined;
}

function faultsOfRows(rows: readonly PairRow[]): string[] {
  const pairs = playablePairs(rows).map(([name, match]) => ({ name, match }));
  if (pairs.length < FEWEST_PAIRS) {
    return [`A game needs ${FEWEST_PAIRS} pairs, and the list has ${pairs.length}.`];
  }
  return withoutClashes(pairs).length < FEWEST_PAIRS
    ? [`A game needs ${FEWEST_PAIRS} pairs that have no side in common.`]
    : [];
}

/** All that stands between a draft and a game. */
export function faultsOf(draft: Draft): string[] {
  const untitled = draft.title.trim() ? [] : ['The theme needs a title.'];
  if (draft.rows) {
    return [...untitled, ...faultsOfRows(draft.rows)];
  }
  const count = picturesByName(draft).size;
  const fewest = Math.min(...draft.levels.map(({ pairs }) => pairs));
  return [
    ...untitled,
    ...(draft.question.trim() ? [] : ['The theme needs a question.']),
    ...draft.pictures
      .filter(({ name }) => name.trim() === '')
      .map(({ fileName }) => `${fileName}: it needs a name.`),
    ...(count < fewest ? [`A game needs ${fewest} characters, and there are ${count}.`] : []),
  ];
}
