import { createRandom } from '../../kit';
import type { Seed } from '../../kit';
import { picturePath } from '../content/paths';
import type { Level, Theme } from '../content/theme';
import { drawCharacters, drawDecoys } from './cast';
import { layTiles } from './layout';
import type { Setup } from './setup';

export interface DealChoice {
  /** Without one, the theme's default. */
  readonly level?: string;
  readonly players: number;
}

/** Why a theme with this many characters cannot be played on a level; undefined if it can. */
export function whyUnplayable(
  level: { pairs: number },
  characterCount: number,
): string | undefined {
  return level.pairs > characterCount
    ? `This level needs ${level.pairs} characters, and the theme has ${characterCount}.`
    : undefined;
}

/** A theme may have been edited since a level was chosen, so a choice is only a wish. */
export function levelFor(theme: Theme, wanted: string | undefined): Level {
  const playable = theme.levels.filter((level) => !whyUnplayable(level, theme.characters.length));
  const level =
    playable.find(({ id }) => id === wanted) ??
    playable.find(({ id }) => id === theme.defaultLevel) ??
    playable[0];
  if (!level) {
    throw new RangeError(`The theme "${theme.id}" has too few characters for any level.`);
  }
  return level;
}

export function deal(theme: Theme, choice: DealChoice, seed: Seed): Setup {
  const random = createRandom(seed);
  const level = levelFor(theme, choice.level);
  const characters = drawCharacters(theme.characters, level.pairs, theme.groupRule, random);
  const drawn = [...characters, ...drawDecoys(theme.characters, characters, random)].map(
    ({ name, portraits }) => ({ name, ...random.pick(portraits) }),
  );
  const listed = drawn.toSorted((one, other) => one.name.localeCompare(other.name, 'en'));
  const { id, title, question, colours, lettering, art } = theme;

  return {
    theme: {
      id,
      title,
      question,
      colours,
      lettering,
      art,
      characterCount: theme.characters.length,
      levels: theme.levels.map(({ id, label, pairs }) => ({ id, label, pairs })),
    },
    level: level.id,
    grid: level.grid,
    players: choice.players,
    points: theme.points,
    names: listed.map(({ name, description }) => ({ name, description })),
    pairs: drawn.slice(0, level.pairs).map((portrait) => ({
      name: listed.indexOf(portrait),
      path: picturePath(theme.patterns, portrait.basename, level.grid.tileSize),
      ...(portrait.altText ? { altText: portrait.altText } : {}),
    })),
    tiles: layTiles(level, random),
  };
}
