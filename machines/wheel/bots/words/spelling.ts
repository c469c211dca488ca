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

/** The most English-looking ways to fill a pattern, for a word that the model may not hold. */
export function spellingsOf(
  model: WordModel,
  pattern: string,
  open: readonly Letter[],
): Spelling[] {
  let beam: Spelling[] = [{ text: '', chance: 1 }];
  for (const cell of `${pattern} `) {
    const choices = cell === BLANK ? open : [cell];
    beam = beam
      .flatMap(({ text, chance }) =>
        choices.map((letter) => ({
          text: text + letter,
          chance: chance * chanceOf(model.trigrams[trigramIndex(text + letter)] ?? 0),
        })),
      )
      .sort((one, other) => other.chance - one.chance)
      .slice(0, BEAM);
  }
  const speakable = beam
    .map(({ text, chance }) => ({ text: text.trimEnd(), chance }))
    .filter(({ text }) => !isUnspeakable(model, text, pattern));
  return speakable.length > 0
    ? speakable
    : [{ text: pattern.replaceAll(BLANK, 'Q'), chance: beam.at(-1)?.chance ?? 0 }];
}
