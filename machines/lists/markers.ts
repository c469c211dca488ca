/* Takes off the bullets, numbers, letters, Roman numerals and chat stamps that stand before a list's items. */
import { whether } from './guesses';
import type { Guesser } from './guesses';
import { isFilled, ROWS_SAMPLED, shareOf } from './rows';

// Word pastes its bullets as private characters, or as the letters that its symbol fonts draw them with.
const KINDS = {
  // Messages copied from a chat begin with their time and their sender.
  message:
    /\u200e?(?:\[[\d\s/.,:apmAPM-]{9,30}\] |\d[\d/.]{5,9},? \d\d?:\d\d[\sapmAPM.]{0,6} - )[^:]{1,40}: /u,
  bullet: /[•◦▪▫■□●○‣⁃·☐☑✓✔➢➤►▶◆❖\uf000-\uf0ff]\s*/,
  word: /[oØüv§]\t/,
  dash: /[-–—*+>] \s*(?:\[[ x]\] +)?|[-–—*+]\t|[-*](?![A-Fa-f][.)] )(?=\p{Letter}[^*]*$)/u,
  number: /[(#]?(?:\d{1,3}\.)*(?<count>\d{1,6})(?:[.):]\)?(?:\s+|(?=\p{Letter}))| [-–] )/u,
  bareNumber: /#?(?<count>\d{1,6}) +(?=\p{Letter})/u,
  small: /\(?(?<count>[ivxlc]{1,8}|στ|\p{Ll})[.)]\s+/u,
  capital: /\(?(?<count>[IVXLC]{1,8}|\p{Lu})[.)]\s+(?!\p{Lu}\.)/u,
};
type Kind = keyof typeof KINDS;

const PATTERNS = Object.entries(KINDS).map(([kind, { source }]) => ({
  kind: kind as Kind,
  pattern: new RegExp(`^(?<indent>\\s*)(?<quote>"?)(?:${source})`, 'u'),
}));

interface Marker {
  readonly kind: Kind;
  readonly text: string;
  readonly indent: string;
  readonly quote: string;
  readonly count: string;
}

function markerOf(line: string): Marker | undefined {
  for (const { kind, pattern } of PATTERNS) {
    const match = pattern.exec(line);
    if (match) {
      const { indent = '', quote = '', count = '' } = match.groups ?? {};
      return { kind, text: match[0], indent, quote, count };
    }
  }
  return undefined;
}

/** The last two are Cyrillic and Greek. */
const FIRST = /^[1aiаα]$/i;
const ROMAN: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 };

/** "i" is both the ninth letter and the first Roman numeral. */
function valuesOf(count: string): number[] {
  const digits = [...count.toLowerCase()].map((digit) => ROMAN[digit] ?? NaN);
  const roman = digits.reduce(
    (sum, digit, place) => sum + (digit < (digits[place + 1] ?? 0) ? -digit : digit),
    0,
  );
  return [Number(count), roman, count.length === 1 ? count.charCodeAt(0) : NaN];
}

/** Whether they count up. That is what tells "C. Apple pie" from "C. S. Lewis". */
function countUp(markers: readonly Marker[]): boolean {
  const values = markers.map(({ count }) => valuesOf(count));
  const steps = values
    .slice(1)
    .filter((after, place) => after.some((value, way) => value - 1 === values[place]?.[way]));
  const restarts = markers.slice(1).filter(({ count }) => FIRST.test(count));
  return steps.length > 0 && steps.length + restarts.length >= 0.7 * (markers.length - 1);
}

/** `share` is that of the lines which have a marker of any kind. */
function areMarkers(
  kind: Kind,
  markers: readonly Marker[],
  share: number,
  guesser: Guesser,
): boolean {
  if (kind === 'bullet' || kind === 'message' || markers.length === 0) {
    return markers.length > 0;
  }
  if (kind === 'word' || kind === 'dash') {
    const isRepeated = new Set(markers.map(({ text }) => text.trim())).size < markers.length;
    return isRepeated || (kind === 'dash' && share === 1);
  }
  const score = scoreCounting(kind, markers, share);
  const what = kind === 'small' || kind === 'capital' ? 'the letters in front' : 'the numbers';
  return (
    score > 0 &&
    guesser.pick(
      'dropsNumbers',
      whether(score, `${what} only count the lines`, `${what} belong to the puzzles`),
    )
  );
}

function scoreCounting(kind: Kind, markers: readonly Marker[], share: number): number {
  if (markers.every(({ text }) => text.endsWith('\t'))) {
    return 1;
  }
  if (kind === 'bareNumber') {
    return markers.length > 2 && share > 0.5 && countUp(markers) ? 0.65 : 0;
  }
  if (countUp(markers) || (kind === 'number' && markers.every(({ count }) => count === '1'))) {
    const startsAtFirst = FIRST.test(markers[0]?.count ?? '');
    return share >= 0.45 && (startsAtFirst || markers.length > 2) ? 1 : 0.45;
  }
  return kind === 'number' && share >= 0.5 ? 0.6 : 0;
}

const tabsIn = (line: string): number => line.trim().split('\t').length;

export interface Unmarked {
  readonly text: string;
  /** For each line that had a marker, from line 1, its kind and its indent. */
  readonly markers: readonly (string | undefined)[];
}

export function withoutMarkers(lines: readonly string[], guesser: Guesser): Unmarked {
  const sample = lines.slice(0, 2 * ROWS_SAMPLED).filter(isFilled);
  const found = sample.flatMap((line) => markerOf(line) ?? []);
  const kinds = PATTERNS.map(({ kind }) => kind).filter((kind) =>
    areMarkers(
      kind,
      found.filter((marker) => marker.kind === kind),
      found.length / sample.length,
      guesser,
    ),
  );
  if (kinds.length === 0) {
    return { text: lines.join('\n'), markers: [] };
  }
  // Under a header that names the numbers' column, that column must stay.
  const marked = sample.filter(markerOf);
  const keepsColumn = sample
    .slice(0, sample.indexOf(marked[0] ?? ''))
    .some(
      (above) =>
        tabsIn(above) > 1 && shareOf(marked, (line) => tabsIn(line) === tabsIn(above)) > 0.5,
    );

  const markers = lines
    .map(markerOf)
    .map((marker) => (marker && kinds.includes(marker.kind) ? marker : undefined));
  const unmarked = lines.map((line, index) => {
    const marker = markers[index];
    const tab = keepsColumn && marker?.text.endsWith('\t') ? '\t' : '';
    return marker ? tab + marker.quote + line.slice(marker.text.length) : line;
  });
  return {
    text: unmarked.join('\n'),
    markers: markers.map((marker) => marker && `${marker.indent.length} ${marker.kind}`),
  };
}
