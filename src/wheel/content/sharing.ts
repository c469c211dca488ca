import { dequal } from 'dequal';
import * as z from 'zod/mini';
import { ContentError, parseWith } from '../../../machines/kit';
import { draftOfList, MOST_NAME_CHARACTERS, ownListSchema, sortOut } from '../../../machines/wheel';
import type { OwnList } from '../../../machines/wheel';
import type { Shared } from '../../app/hosting/game-module';
import type { WheelChoice } from '../setup/choice';
import { holdShared, readStoredLists, storeList, UNNAMED } from './store';

const SOURCE = 'The shared list';
const KEPT_BESIDE = ' (shared)';

const sharedSchema = z.object({
  name: z.string(),
  order: ownListSchema.shape.order,
  language: ownListSchema.shape.language,
  /** Each is an answer and its category. */
  puzzles: z.array(z.tuple([z.string(), z.string()])),
});
type SharedList = z.infer<typeof sharedSchema>;

/** Only what is played travels: no skipped line, and no note. */
export function contentOf({ name, order, language, puzzles }: OwnList): SharedList {
  return {
    name,
    order,
    language,
    puzzles: puzzles.map(({ answer, category }) => [answer, category]),
  };
}

/** Anybody can write a link, so its puzzles are checked as typed ones are. */
function readShared(content: unknown): Omit<OwnList, 'id' | 'revision'> {
  const { name, order, language, puzzles } = parseWith(sharedSchema, content, SOURCE);
  const rows = puzzles.map(([text, category]) => ({ line: 0, text, category }));
  const playable = sortOut({ language, rows }).puzzles.map(({ puzzle }) => puzzle);
  if (playable.length === 0) {
    throw new ContentError(SOURCE, ['it has no puzzle that can be played']);
  }
  const shortName = name.trim().slice(0, MOST_NAME_CHARACTERS) || UNNAMED;
  return { name: shortName, order, language, puzzles: playable };
}

const readOwnLists = async (): Promise<OwnList[]> =>
  (await readStoredLists()).filter((list) => 'puzzles' in list);

export function openShared(content: unknown, linkId: string): Shared<WheelChoice> {
  const list = holdShared(linkId, readShared(content));
  const isSame = ({ puzzles, order }: OwnList): boolean =>
    order === list.order && dequal(puzzles, list.puzzles);
  const isKept = async (): Promise<boolean> => (await readOwnLists()).some(isSame);
  return {
    name: list.name,
    choose: (choice) => ({ ...choice, listId: list.id }),
    isKept,
    async keep() {
      const own = await readOwnLists();
      const name = list.name + (own.some((other) => other.name === list.name) ? KEPT_BESIDE : '');
      if (!own.some(isSame)) {
        await storeList({ ...draftOfList(list), id: null, revision: null, name });
      }
    },
  };
}
