import * as z from 'zod/mini';

export const MOST_LETTERS = 60;
/** In the bonus round, a player calls so many consonants, and one vowel. */
export const CONSONANTS_PICKED = 3;

const lettersSchema = z.string().check(z.regex(/^\p{Letter}*$/u), z.maxLength(MOST_LETTERS));

/** All that a game knows of a language. It is part of the set-up, so a record never depends on later data. */
export const alphabetSchema = z
  .object({
    /** A BCP 47 tag, which decides capitals. `und` is for an alphabet that a user typed. */
    language: z.string().check(z.regex(/^[a-z]{2,3}$/)),
    /** The capitals that can be called, in the picker's order. */
    letters: lettersSchema,
    vowels: lettersSchema,
    /** The same letters, the commonest first. */
    byFrequency: lettersSchema,
    /** Those that the bonus round gives. */
    given: lettersSchema,
    /** An accented letter turns with its plain one, unless it is among `letters`. These turn otherwise. */
    turnsWith: z.record(z.string(), z.string()),
    /** Each ends in a space or an apostrophe. A guess may leave one out, or add one. */
    articles: z.array(z.string()).check(z.maxLength(30)),
    /** The words that `&` stands for. */
    ands: z.array(z.string()).check(z.maxLength(5)),
  })
  .check(
    z.refine(({ letters, vowels, byFrequency, given, turnsWith }) => {
      const open = [...letters].filter((letter) => !given.includes(letter));
      const openVowels = open.filter((letter) => vowels.includes(letter));
      return (
        [...vowels, ...given, ...Object.values(turnsWith)].every((letter) =>
          letters.includes(letter),
        ) &&
        [...new Set(letters)].sort().join() === [...byFrequency].sort().join() &&
        openVowels.length > 0 &&
        open.length - openVowels.length >= CONSONANTS_PICKED
      );
    }, 'its letters, vowels and given letters do not agree'),
  );

export type Alphabet = z.infer<typeof alphabetSchema>;
