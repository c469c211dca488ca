import { fileIn } from '../../../machines/witch';
import type { Bundle, Setup } from '../../../machines/witch';
import { RECORDS, SUMMARIES } from '../../app/storage/games';
import type { GameSummary } from '../../app/storage/games';
import { withHistory } from '../../app/storage/history';
import { glanceAt } from '../../app/storage/local-store';
import { aliases } from './store';
import type { StoredTheme } from './store';

async function pathsInSavedGames(theme: string): Promise<Set<string>> {
  const others = (await aliases.readAll())
    .filter(({ value }) => value === theme)
    .map(({ id }) => id);
  return withHistory('readonly', async (items) => {
    const games = (await items.all<GameSummary>(SUMMARIES)).filter(
      ({ value }) => value.game === 'witch',
    );
    const paths = games.map(async ({ id }) => {
      const setup: Partial<Setup> = Object(
        glanceAt((await items.get<string>(RECORDS, id))?.value ?? '').setup,
      );
      return [theme, ...others].includes(setup.theme?.id ?? '')
        ? (setup.pairs ?? []).flatMap(({ path, twin }) => [path ?? [], twin?.path ?? []].flat())
        : [];
    });
    return new Set((await Promise.all(paths)).flat());
  });
}

/** An edited theme, with each picture that the edit took away and a saved game still needs. */
export async function withRetiredPictures(
  id: string,
  before: StoredTheme,
  after: Bundle,
): Promise<StoredTheme> {
  const earlier = { ...before, files: new Map([...(before.retired ?? []), ...before.files]) };
  const retired = [...(await pathsInSavedGames(id))].flatMap((path) => {
    const bytes = !fileIn(after, path) && fileIn(earlier, path);
    return bytes ? [[path.normalize(), bytes] as const] : [];
  });
  return retired.length > 0 ? { ...after, retired: new Map(retired) } : after;
}
