/* The maker's unsaved work. Its pictures are items of their own, so that typing a name stores no picture again. */
import type { Draft, DraftPicture } from '../../../machines/witch';
import { collection, withItems } from '../../app/storage/collection';
import { freshId } from '../../app/storage/database';
import type { Item } from '../../app/storage/database';
import { keepDrafts } from '../../app/storage/draft-keeper';
import type { DraftKeeper } from '../../app/storage/draft-keeper';
import { itemOf } from '../../app/storage/edits';

const PICTURES = 'pictures';
const DRAFTS = 'themeDrafts';

interface StoredPicture {
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export interface StoredDraft {
  /** The id of the theme that is being edited, or `NEW_THEME`. */
  readonly theme: string;
  /** The revision of that theme which the work began from. */
  readonly basedOn: string | null;
  readonly draft: Omit<Draft, 'pictures'> & {
    readonly pictures: readonly (Omit<DraftPicture, 'source'> & { readonly source: string })[];
  };
}

export const drafts = collection<StoredDraft>(DRAFTS);

const pictureIds = new WeakMap<Blob, string>();

function idOf(picture: Blob): string {
  const id = pictureIds.get(picture) ?? freshId();
  pictureIds.set(picture, id);
  return id;
}

export function withPictures({ draft }: StoredDraft): Promise<Draft> {
  return withItems('readonly', async (items) => {
    const pictures = draft.pictures.map(async (picture) => {
      const stored = (await items.get<StoredPicture>(PICTURES, picture.source))?.value;
      const source = new Blob(stored ? [stored.bytes] : [], { type: stored?.type });
      pictureIds.set(source, picture.source);
      return { ...picture, source };
    });
    return { ...draft, pictures: await Promise.all(pictures) };
  });
}

async function storePictures({ pictures }: Draft): Promise<void> {
  const stored = new Set(await collection(PICTURES).ids());
  const added = await Promise.all(
    pictures
      .filter(({ source }) => !stored.has(idOf(source)))
      .map(async ({ source }) =>
        itemOf(PICTURES, idOf(source), {
          type: source.type,
          bytes: new Uint8Array(await source.arrayBuffer()),
        }),
      ),
  );
  if (added.length > 0) {
    await withItems('readwrite', (items) => Promise.all(added.map((item) => items.put(item))));
  }
}

export function removeUnusedPictures(): Promise<unknown> {
  return withItems('readwrite', async (items) => {
    const all = await items.all<StoredDraft>(DRAFTS);
    const used = new Set(
      all.flatMap(({ value }) => value.draft.pictures.map(({ source }) => source)),
    );
    const unused = (await items.ids(PICTURES)).filter((id) => !used.has(id));
    return Promise.all(unused.map((id) => items.remove(PICTURES, id)));
  });
}

export function keepThemeDrafts(
  origin: Pick<StoredDraft, 'theme' | 'basedOn'>,
  resumed?: Pick<Item, 'id' | 'revision'>,
): DraftKeeper<Draft> {
  const keeper = keepDrafts(drafts, resumed);
  let queue: Promise<unknown> = Promise.resolve();
  let latest: Draft | undefined;
  return {
    async keep(draft) {
      latest = draft;
      // The pictures go first, so that a stored draft never lacks one.
      await (queue = queue
        .catch(() => undefined)
        .then(async () => latest === draft && storePictures(draft)));
      if (latest === draft) {
        const pictures = draft.pictures.map((picture) => ({
          ...picture,
          source: idOf(picture.source),
        }));
        await keeper.keep({ ...origin, draft: { ...draft, pictures } });
        // Until then, another tab could take them for unused.
        await (queue = queue.then(async () => latest === draft && storePictures(draft)));
      }
    },
    async discard() {
      latest = undefined;
      await keeper.discard();
      await removeUnusedPictures();
    },
  };
}
