import { createRandom } from '../../kit';
import type { Random, Seed } from '../../kit';
import { levelOf } from '../content/levels';
import { picturePath } from '../content/paths';
import type { Character, Level, Portrait, Theme } from '../content/theme';
import { drawCharacters, drawDecoys } from './cast';
import { drawTwinSquares, layTiles } from './layout';
import { MAX_PLAYERS } from './setup';
import type { Memory, Setup, Side } from './setup';

export interface DealChoice {
  /** Without one, the theme's default. */
  readonly level?: string;
  /** How many people play. */
  readonly players: number;
  /** A bot with this memory joins them, if a seat is free. */
  readonly bot?: Memory;
  /** Deals these and no others, on a board of their own size. */
  readonly only?: readonly Pick<Character, 'name' | 'match'>[];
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

/** A character, with the picture of it that was drawn if it has any. */
type Drawn = Character & { readonly portrait?: Portrait };

function sidesOf(
  theme: Theme,
  drawn: Drawn,
  size: number,
  random: Random,
): Omit<Setup['pairs'][0], 'name'> {
  const { name, match, portrait, portraits } = drawn;
  const pictureOf = ({ basename, altText }: Portrait): Side => ({
    path: picturePath(theme.patterns, basename, size),
    ...(altText ? { altText } : {}),
  });
  if (!portrait) {
    return { text: name, twin: { text: match ?? name } };
  }
  if (theme.pairing === 'pictureAndName') {
    return { ...pictureOf(portrait), twin: { text: name } };
  }
  const others = portraits.filter((other) => other !== portrait);
  return theme.pairing === 'twoPictures' && others.length > 0
    ? { ...pictureOf(portrait), twin: pictureOf(random.pick(others)) }
    : pictureOf(portrait);
}

function seatsOf({ players, bot }: DealChoice): Pick<Setup, 'players' | 'bots'> {
  return bot && players < MAX_PLAYERS
    ? { players: players + 1, bots: [...Array<null>(players).fill(null), bot] }
    : { players };
}

export function deal(theme: Theme, choice: DealChoice, seed: Seed): Setup {
  const random = createRandom(seed);
  const level = levelFor(theme, choice.level);
  const practised = theme.characters.filter(({ name, match }) =>
    choice.only?.some((wanted) => wanted.name === name && wanted.match === match),
  );
  const isPractice = practised.length > 0;
  const [pool, count] = isPractice
    ? [practised, practised.length]
    : [theme.characters, level.pairs];
  const characters = drawCharacters(pool, count, theme.groupRule, random);
  const board = isPractice || characters.length < count ? levelOf(characters.length) : level;
  const decoys = theme.hasNaming ? drawDecoys(theme.characters, characters, random) : [];
  const drawn = [...characters, ...decoys].map((character): Drawn => ({
    ...character,
    portrait: character.portraits.length > 0 ? random.pick(character.portraits) : undefined,
  }));
  const listed = drawn.toSorted((one, other) => one.name.localeCompare(other.name, 'en'));
  const pairs = drawn.slice(0, characters.length).map((character) => ({
    name: listed.indexOf(character),
    ...sidesOf(theme, character, level.grid.tileSize, random),
  }));
  const tiles = layTiles(board, random);
  const { id, title, question, colours, lettering, look, art } = theme;

  return {
    theme: {
      id,
      title,
      question,
      colours,
      lettering,
      ...(look && { look }),
      ...(theme.pairing === 'words' && { hasOnlyWords: true }),
      art,
      characterCount: theme.characters.length,
      levels: theme.levels.map(({ id, label, pairs }) => ({ id, label, pairs })),
    },
    level: level.id,
    grid: board.grid,
    ...seatsOf(choice),
    ...(!theme.hasNaming && { hasNaming: false }),
    ...(isPractice && { isPractice }),
    points: theme.points,
    names: listed.map(({ name, portrait }) => ({ name, description: portrait?.description ?? '' })),
    pairs,
    tiles,
    ...(pairs.some(({ twin }) => twin) && {
      twinSquares: drawTwinSquares(tiles, pairs.length, random),
    }),
  };
}
