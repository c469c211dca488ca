/* Takes off what a dictionary writes after a word: its sound, its gender, its word class and its plural. */
import { whether } from './guesses';
import type { Guesser } from './guesses';
import { ROWS_SAMPLED, shareOf } from './rows';

const GRAMMAR =
  /(?:[mfnv]|n[mf]|[mf]pl|pl|sg|adj|adv|prep|pron|conj|phr|noun|verb|adjective|adverb)\b\.?/;
const NOTES = [
  / \/[^/\s][^/]{0,60}\//,
  / \[[^\]]{0,60}[ˈˌːəɪʊʃʒŋθðæʌɒɔɛ][^\]]{0,60}\]/,
  new RegExp(` ?\\(${GRAMMAR.source}(?:[ ,/]{1,2}${GRAMMAR.source}){0,3}\\)`),
  /, ?(?:-?[¨"]-?|-)\p{Ll}{0,3}/u,
];
const AT_END = new RegExp(`(?:${NOTES.map(({ source }) => source).join('|')}){1,4}$`, 'u');

const hasNote = (text: string): boolean => text.length < 200 && AT_END.test(text);

export function withoutNotes<Entry extends { readonly text: string }>(
  entries: readonly Entry[],
  guesser: Guesser,
): readonly Entry[] {
  const share = shareOf(entries.slice(0, ROWS_SAMPLED), ({ text }) => hasNote(text));
  const proposals = whether(
    share >= 0.3 ? 0.9 : 0.6,
    'notes on grammar and sound are no part of the puzzles',
    'what follows a word belongs to its puzzle',
  );
  return share > 0 && guesser.pick('dropsNotes', proposals)
    ? entries.map((entry) =>
        hasNote(entry.text) ? { ...entry, text: entry.text.replace(AT_END, '') } : entry,
      )
    : entries;
}
