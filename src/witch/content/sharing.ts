import { dequal } from 'dequal';
import * as z from 'zod/mini';
import { ContentError, parseWith } from '../../../machines/kit';
import { bundleOf, EMPTY_WORD_DRAFT, faultsOf, LOOKS } from '../../../machines/witch';
import type { Theme } from '../../../machines/witch';
import type { Shared } from '../../app/hosting/game-module';
import { freshId } from '../../app/storage/database';
import type { Choice } from '../setup/choice';
import { linkedThemes, ownThemes } from './store';
import { OWN_PREFIX } from './theme-files';

const SOURCE = 'The shared pairs';
const MOST_TITLE_CHARACTERS = 80;

const sharedSchema = z.object({
  title: z.string(),
  look: z.optional(z.enum(LOOKS)),
  hasBombs: z.boolean(),
  pairs: z.array(z.tuple([z.string(), z.string()])),
});

export function contentOf({
  title,
  look,
  hasBombs,
  characters,
}: Theme): z.infer<typeof sharedSchema> {
  return { title, look, hasBombs, pairs: characters.map(({ name, match = '' }) => [name, match]) };
}

/** Anybody can write a link, so its pairs are checked as typed ones are. */
export async function openShared(content: unknown, linkId: string): Promise<Shared<Choice>> {
  const { title, pairs, ...settings } = parseWith(sharedSchema, content, SOURCE);
  const draft = {
    ...EMPTY_WORD_DRAFT,
    ...settings,
    title: title.slice(0, MOST_TITLE_CHARACTERS),
    rows: pairs.map(([left, right]) => ({ left, right })),
  };
  const faults = faultsOf(draft);
  if (faults.length > 0) {
    throw new ContentError(SOURCE, faults);
  }
  const bundle = await bundleOf(draft, async () => new Uint8Array());
  const theme = `${OWN_PREFIX}link-${linkId}`;
  linkedThemes.set(theme, bundle);

  async function isKept(): Promise<boolean> {
    for (const id of await ownThemes.ids()) {
      const kept = await ownThemes.read(id).catch(() => undefined);
      if (dequal(kept?.value.files, bundle.files)) {
        return true;
      }
    }
    return false;
  }
  return {
    name: draft.title,
    choose: (choice) => (choice.theme === theme ? choice : { players: choice.players, theme }),
    isKept,
    async keep() {
      if (!(await isKept())) {
        await ownThemes.add(OWN_PREFIX + freshId(), bundle);
      }
    },
  };
}
