/* What the maker starts from, and where its work goes. */
import {
  bundleOf,
  canBeNamed,
  checkPictures,
  fileIn,
  folderOf,
  isNewTheme,
  NEW_DRAFT,
  NEW_THEME,
  NEW_WORD_DRAFT,
  readTheme,
  tilesOf,
  WHOLE,
  writeZip,
} from '../../../machines/witch';
import type { Bundle, Draft, OpenedDraft } from '../../../machines/witch';
import { notify } from '../../app/messages/notices';
import { freshId } from '../../app/storage/database';
import { beginEdits } from '../../app/storage/edits';
import { download } from '../../ui/download';
import { drafts, withPictures } from './drafts';
import { findOwnTheme } from './find-theme';
import { reopenOwnThemes } from './own-theme';
import { drawTile } from './photos';
import { pictureBlob } from '../../ui/picture-url';
import { withRetiredPictures } from './retired-pictures';
import { ownThemes } from './store';
import { OWN_PREFIX } from './theme-files';

async function draftOf(id: string): Promise<OpenedDraft> {
  const { value: bundle, revision } = await findOwnTheme(id);
  const theme = await checkPictures(await readTheme(folderOf(bundle)), folderOf(bundle));
  const pictures = theme.characters.flatMap(({ name, group, portraits }) =>
    portraits.flatMap((portrait, place) => {
      const path = [...tilesOf(theme, portrait.basename).keys()].find((each) =>
        fileIn(bundle, each),
      );
      const bytes = path && fileIn(bundle, path);
      const fileName = `${name}, picture ${place + 1}`;
      return bytes
        ? [{ ...portrait, name, group, fileName, source: pictureBlob(bytes, path) }]
        : [];
    }),
  );
  // The maker tells pictures apart by their files, so one that shares a file is given its own.
  const apart = pictures.map((picture, place) =>
    pictures.findIndex(({ basename }) => basename === picture.basename) === place
      ? picture
      : { ...picture, basename: freshId(), crop: WHOLE },
  );
  const { title, question, levels, warnings, pairing, hasNaming, hasBombs, look } = theme;
  const own =
    pairing === 'words'
      ? {
          rows: theme.characters.map(({ name, match = '' }) => ({ left: name, right: match })),
          levels: NEW_WORD_DRAFT.draft.levels,
        }
      : { levels, pairing, hasNaming: hasNaming || !canBeNamed(pairing) };
  const draft = { title, question, hasBombs, look, pictures: apart, ...own };
  return { id, basedOn: revision, draft, warnings };
}

/** Unsaved work, or else the stored theme, or else nothing. */
export async function openDraft(id: string): Promise<OpenedDraft> {
  // With storage blocked the maker still works, and offers a zip.
  const unsaved = (await drafts.readAll().catch(() => [])).findLast(
    ({ value }) => value.theme === id,
  );
  if (unsaved) {
    const resumed = { id: unsaved.id, revision: unsaved.revision };
    return {
      id,
      basedOn: unsaved.value.basedOn,
      draft: await withPictures(unsaved.value),
      resumed,
      warnings: [],
    };
  }
  if (isNewTheme(id)) {
    return id === NEW_THEME ? NEW_DRAFT : NEW_WORD_DRAFT;
  }
  return draftOf(id);
}

export async function downloadZip(bundle: Bundle, id?: string): Promise<void> {
  download(`${bundle.name}.zip`, await writeZip(bundle, id), 'application/zip');
}

/** If another tab has changed or deleted the theme meanwhile, the files that the draft relies on may be gone. */
async function build({ id, basedOn }: OpenedDraft, draft: Draft): Promise<Bundle> {
  const base = isNewTheme(id) ? undefined : await ownThemes.read(id);
  const pictures =
    base?.revision === basedOn
      ? draft.pictures
      : draft.pictures.map((picture) => ({ ...picture, crop: picture.crop ?? WHOLE }));
  return bundleOf({ ...draft, pictures }, drawTile, base?.value);
}

export async function exportDraft(opened: OpenedDraft, draft: Draft): Promise<void> {
  await downloadZip(await build(opened, draft));
}

/** Gives the id under which the theme is now stored. */
export async function saveTheme(opened: OpenedDraft, draft: Draft): Promise<string> {
  const before = isNewTheme(opened.id) ? undefined : await ownThemes.read(opened.id);
  const isOvertaken = before !== undefined && before.revision !== opened.basedOn;
  const title = isOvertaken ? `${draft.title} (copy)` : draft.title;
  const bundle = await build(opened, { ...draft, title });
  const copy = { id: OWN_PREFIX + freshId(), value: bundle };
  const edit = beginEdits(isNewTheme(opened.id) ? copy.id : opened.id, opened.basedOn);
  const id = await ownThemes.write(
    edit,
    before ? await withRetiredPictures(opened.id, before.value, bundle) : bundle,
    copy,
  );
  if (id !== edit.id) {
    notify({
      text: `Another tab has changed this theme, so yours is saved beside it as “${title}”.`,
    });
  }
  await reopenOwnThemes();
  return id;
}
