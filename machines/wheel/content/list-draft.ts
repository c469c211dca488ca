import * as z from 'zod/mini';
import type { Choices, PassedAs, Reading } from '../../lists';
import { languageSchema } from '../languages/alphabets';
import type { ListLanguage } from '../languages/alphabets';
import { NO_CATEGORY, puzzleSchema } from '../rules/puzzle';

export const ORDERS = ['shuffled', 'inOrder'] as const;
export type ListOrder = (typeof ORDERS)[number];

export const MOST_NAME_CHARACTERS = 60;

/** A line of a list, as it was typed. Whether it can be played depends on the list's language. */
export interface ListRow {
  /** 0 if it was typed into the editor. */
  readonly line: number;
  readonly text: string;
  readonly category: string;
  /** Set if the reader passed it over, or a person left it out. */
  readonly passedAs?: PassedAs | 'leftOut';
  /** Set once a person has changed it: its text as it was read. */
  readonly textAsRead?: string;
}

/** A list on the device. The game reads only its puzzles, which spares checking thousands on each visit. */
export const ownListSchema = z.object({
  id: z.string(),
  revision: z.string(),
  name: z.string(),
  order: z.enum(ORDERS),
  puzzles: z.array(puzzleSchema).check(z.minLength(1, 'there are none')),
  // A list from version 0.1.0 has neither of these.
  language: z._default(languageSchema, 'en'),
  rows: z.optional(
    z.array(
      z.object({
        line: z.int(),
        text: z.string(),
        category: z.string(),
        passedAs: z.optional(z.enum(['title', 'header', 'heading', 'note', 'leftOut'])),
      }),
    ),
  ),
});

export type OwnList = z.infer<typeof ownListSchema>;

/** The last paste or file. It is kept so that it can be read another way. */
export interface ListImport {
  readonly file: string;
  readonly content: string | Blob;
  readonly choices: Choices;
  readonly reading: Pick<Reading, 'doubts' | 'taken' | 'sheets' | 'columns'>;
  /** How many of the list's rows came before it. */
  readonly start: number;
  /** The name that it gave the list, if any. */
  readonly name: string;
}

export interface ListDraft {
  /** These two are null until it is first saved. */
  readonly id: string | null;
  readonly revision: string | null;
  readonly name: string;
  readonly order: ListOrder;
  /** Until somebody chooses one, it is what the letters suggest. */
  readonly language: ListLanguage | null;
  readonly rows: readonly ListRow[];
  readonly lastImport: ListImport | null;
  readonly isChanged: boolean;
}

export const EMPTY_DRAFT: ListDraft = {
  id: null,
  revision: null,
  name: '',
  order: 'shuffled',
  language: null,
  rows: [],
  lastImport: null,
  isChanged: false,
};

export function draftOfList({ puzzles, rows, ...list }: OwnList): ListDraft {
  return {
    ...EMPTY_DRAFT,
    ...list,
    rows:
      rows ??
      puzzles.map(({ answer, category }) => ({
        line: 0,
        text: answer,
        category: category === NO_CATEGORY ? '' : category,
      })),
  };
}
