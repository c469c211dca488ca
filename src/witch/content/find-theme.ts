/* A record names its theme by an id. A theme that came in a zip without one has another id on each device. */
import { folderOf, readTheme } from '../../../machines/witch';
import type { Item } from '../../app/storage/database';
import { soughtThemes } from './own-urls';
import type { SoughtTheme } from './own-urls';
import { aliases, ownThemes } from './store';
import type { StoredTheme } from './store';

/** The theme that has every name on the game's list. Of several, one with the same title. */
async function findByCast({ title, names }: SoughtTheme): Promise<Item<StoredTheme> | undefined> {
  let found: Item<StoredTheme> | undefined;
  for (const id of await ownThemes.ids()) {
    const item = await ownThemes.read(id).catch(() => undefined);
    const theme = item && (await readTheme(folderOf(item.value)).catch(() => undefined));
    if (theme && names.every((name) => theme.characters.some((each) => each.name === name))) {
      found = theme.title === title ? item : (found ?? item);
    }
  }
  return found;
}

export async function findOwnTheme(id: string): Promise<Item<StoredTheme>> {
  const known =
    (await ownThemes.read(id)) ?? (await ownThemes.read((await aliases.read(id))?.value ?? id));
  const sought = soughtThemes.get(id);
  const found = known ?? (sought && (await findByCast(sought)));
  if (!found) {
    const name = sought ? `The theme “${sought.title}”` : 'This theme';
    throw new Error(`${name} is not on this device. Import its zip under Themes, or pick another.`);
  }
  if (!known) {
    await aliases.remove(id);
    await aliases.add(id, found.id);
  }
  return found;
}

/** A version that came in beside the theme, as `id-2`, came with games that name the theme's id. */
export async function otherVersionsOf(id: string): Promise<StoredTheme[]> {
  const ids = (await ownThemes.ids()).filter((other) => other.startsWith(`${id}-`));
  const items = await Promise.all(ids.map((other) => ownThemes.read(other).catch(() => undefined)));
  return items.flatMap((item) => item?.value ?? []);
}
