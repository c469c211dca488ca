import { BLANK } from '../../rules/letters';
import type { Letter } from '../../rules/letters';
import { chanceOf, fingerprint, trigramIndex } from './data';
import type { WordModel } from './model';

export interface Spelling {
  readonly text: string;
  readonly chance: number;
}

const BEAM = 12;
const SHORTEST_HIDDEN_WORD = 4;

/** Whether filling the pattern made a blocked word, alone or inside a longer one. */
function isUnspeakable(model: WordModel, text: string, pattern: string): boolean {
  for (let start = 0; start < text.length; start += 1) {
    for (let end = start + 1; end <= text.length; end += 1) {
      const isWhole = start === 0 && /^(?:'|S?$)/.test(text.slice(end));
      if (
        (isWhole || end - start >= SHORTEST_HIDDEN_WORD) &&
        pattern.slice(start, isWhole ? undefined : end).includes(BLANK) &&
        model.blocked.has(fingerprint(text.slice(start, end)))
      ) {
        return true;
      }
    }
  }
  return false;
}

/** The best spellings that are one character longer. Most are dropped before they are built. */
function extend(
  model: WordModel,
  beam: readonly Spelling[],
  choices: readonly string[],
): Spelling[] {
  const best: Spelling[] = [];
  for (const { text, chance } of beam) {
    const context = trigramIndex(`${text} `);
    for (const choice of choices) {
      const next = chance * chanceOf(model.trigrams[context + trigramIndex(choice)] ?? 0);
      if (next > (best[BEAM - 1]?.chance ?? 0)) {
        const place = best.findLastIndex((other) => other.chance >= next) + 1;
        best.splice(place, 0, { text: text + choice, chance: next });
        best.splice(BEAM);
      }
    }
  }
  return best;
}

/** The most English-looking ways to fill a pattern, for a word that the model may not hold. */
export function spellingsOf(
  model: WordModel,
  pattern: string,
  open: readonly Letter[],
): Spelling[] {
  let beam: Spelling[] = [{ text: '', chance: 1 }];
  for (const cell of `${pattern} `) {
    beam = extend(model, beam, cell === BLANK ? open : [cell]);
  }
  const speakable = beam
    .map(({ text, chance }) => ({ text: text.trimEnd(), chance }))
    .filter(({ text }) => !isUnspeakable(model, text, pattern));
  return speakable.length > 0
    ? speakable
    : [{ text: pattern.replaceAll(BLANK, 'Q'), chance: beam.at(-1)?.chance ?? 0 }];
}
