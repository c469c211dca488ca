import { planOf, readTheme } from '../../../machines/witch';
import type { RoomPlan } from '../../app/hosting/game-module';
import { isOwnTheme, themeFileUrl, themeFolder } from '../content/theme-files';
import type { Choice } from './choice';

/** The theme with every picture that it could deal, since only the server knows which it will. */
export async function planRoom(choice: Choice): Promise<RoomPlan> {
  const folder = themeFolder(choice.theme);
  const plan = await planOf(await readTheme(folder), folder, choice);
  const { characters, art } = plan.theme;
  const drawn = Object.values(art).flatMap((path) => path ?? []);
  const hasArt = await Promise.all(drawn.map((path) => folder.hasPicture(path)));
  const paths = [
    ...characters.flatMap(({ portraits }) => portraits.map(({ basename }) => basename)),
    ...drawn.filter((_, place) => hasArt[place]),
  ];
  const pictures = [...new Set(paths)].map((path) => ({
    path,
    url: themeFileUrl(choice.theme, path),
    file: isOwnTheme(choice.theme) ? undefined : folder.nameOf(path),
  }));
  return { plan, pictures };
}
