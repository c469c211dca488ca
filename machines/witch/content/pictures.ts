import { ContentError } from '../../kit';
import type { Seed } from '../../kit';
import { deal, levelFor } from '../rules/deal';
import type { DealChoice } from '../rules/deal';
import type { Setup, Side } from '../rules/setup';
import { USUAL_SIZES } from './defaults';
import { picturePath } from './paths';
import type { ThemeFolder } from './read-theme';
import type { Portrait, Theme } from './theme';

/** Where a picture may be: in the wanted size, and then in each other, the largest first. */
function placesOf({ patterns, levels }: Theme, basename: string, wanted?: number): string[] {
  const sizes = [...levels.map(({ grid }) => grid.tileSize), ...USUAL_SIZES].sort(
    (one, other) => other - one,
  );
  const inOrder = wanted === undefined ? sizes : [wanted, ...sizes];
  return [...new Set(inOrder.map((size) => picturePath(patterns, basename, size)))];
}

async function firstFound(
  folder: ThemeFolder,
  paths: readonly string[],
): Promise<string | undefined> {
  for (const path of paths) {
    if (await folder.hasPicture(path)) {
      return path;
    }
  }
  return undefined;
}

/** Where a picture is, in the wanted size if it exists in that. */
export function findPicture(
  theme: Theme,
  folder: ThemeFolder,
  basename: string,
  size?: number,
): Promise<string | undefined> {
  return firstFound(folder, placesOf(theme, basename, size));
}

/** The theme without the pictures that are missing in every size, and with a warning for each. */
export async function checkPictures(theme: Theme, folder: ThemeFolder): Promise<Theme> {
  const missing = new Set<Portrait>();
  await Promise.all(
    theme.characters
      .flatMap(({ portraits }) => portraits)
      .map(async (portrait) => {
        if (!(await findPicture(theme, folder, portrait.basename))) {
          missing.add(portrait);
        }
      }),
  );
  const warnings = theme.characters.flatMap(({ name, portraits }) => {
    const lost = portraits.filter((portrait) => missing.has(portrait));
    const outcome = lost.length < portraits.length ? `this picture of "${name}"` : `"${name}"`;
    return lost.map(({ basename }) => {
      const [first = basename, ...others] = placesOf(theme, basename);
      const where = others.length > 0 ? ', in this size or any other' : '';
      return `${folder.nameOf(first)}: no picture was found${where}, so ${outcome} is left out`;
    });
  });
  const characters = theme.characters
    .map((character) => ({
      ...character,
      portraits: character.portraits.filter((each) => !missing.has(each)),
    }))
    .filter(({ portraits, match }) => portraits.length > 0 || match !== undefined);

  const fewest = Math.min(...theme.levels.map(({ pairs }) => pairs));
  if (characters.length < fewest) {
    throw new ContentError(folder.nameOf(''), [
      `the smallest level needs ${fewest} characters, and ${characters.length} of the ${theme.characters.length} have a picture`,
      ...warnings,
    ]);
  }
  return { ...theme, characters, warnings: [...theme.warnings, ...warnings] };
}

/** The set-up with each picture in the size that exists, or undefined if one exists in none. */
async function withFoundPictures(
  setup: Setup,
  theme: Theme,
  folder: ThemeFolder,
): Promise<Setup | undefined> {
  const basenames = theme.characters.flatMap(({ portraits }) =>
    portraits.map(({ basename }) => basename),
  );
  const { tileSize } = levelFor(theme, setup.level).grid;
  async function withFound<Shown extends Side>(side: Shown): Promise<Shown | undefined> {
    if (side.path === undefined) {
      return side;
    }
    const basename = basenames.find(
      (each) => picturePath(theme.patterns, each, tileSize) === side.path,
    );
    const path = basename && (await findPicture(theme, folder, basename, tileSize));
    return path ? { ...side, path } : undefined;
  }
  const found = await Promise.all(
    setup.pairs.map(async (pair) => {
      const [first, twin] = await Promise.all([withFound(pair), withFound(pair.twin ?? {})]);
      return first && twin ? [pair.twin ? { ...first, twin } : first] : [];
    }),
  );
  const pairs = found.flat();
  return pairs.length === setup.pairs.length ? { ...setup, pairs } : undefined;
}

/**
 * Deals only pictures that exist. Over a network each look is a request, so the whole theme is
 * checked only when a dealt picture turns out to be missing.
 */
export async function dealFromFolder(
  theme: Theme,
  folder: ThemeFolder,
  choice: DealChoice,
  seed: Seed,
): Promise<{ setup: Setup; warnings: readonly string[] }> {
  const setup = await withFoundPictures(deal(theme, choice, seed), theme, folder);
  if (setup) {
    return { setup, warnings: theme.warnings };
  }
  const checked = await checkPictures(theme, folder);
  const again = deal(checked, choice, seed);
  return {
    setup: (await withFoundPictures(again, checked, folder)) ?? again,
    warnings: checked.warnings,
  };
}
