import { counted } from '../../kit';
import { takesToken } from '../rules/board/board';
import { cellBeside, geometryOf } from '../rules/board/geometry';
import type { Cell } from '../rules/board/geometry';
import { fewestReds, widestSpread } from '../rules/board/shuffle';
import type { Draft } from './draft';
import { groundOf, hexesOf } from './ground';
import type { Ground, Shape } from './ground';
import { stackOf } from './scenario';
import type { Distribution } from './scenario';

/** Each is `place: cause`. */
type Mistakes = Generator<string>;

/** A cell, and where the file gives it. */
type Listing = readonly [place: string, cell: Cell | null | undefined];

interface Survey {
  readonly shape: Shape;
  /** Undefined off the grid. */
  groundAt(cell: Cell): Ground | undefined;
}

const hexName = ([q, r]: Cell): string => `hex (${q},${r})`;

function listingsOf(place: string, cells: readonly (Cell | null)[]): Listing[] {
  return cells.map((cell, index) => [`${place}[${index}]`, cell]);
}

/** Each cell must be on the board, on ground that is allowed, and in the list only once. */
function* checkCells(survey: Survey, listings: Listing[], allowed?: Ground[]): Mistakes {
  const firstPlaces = new Map<string, string>();
  for (const [place, cell] of listings) {
    if (!cell) {
      continue;
    }
    const ground = survey.groundAt(cell);
    const firstPlace = firstPlaces.get(String(cell));
    firstPlaces.set(String(cell), firstPlace ?? place);
    if (ground === undefined) {
      yield `${place}: ${hexName(cell)} is not on the board`;
    } else if (firstPlace !== undefined) {
      yield `${place}: ${hexName(cell)} is listed twice, first at ${firstPlace}`;
    } else if (allowed && !allowed.includes(ground)) {
      yield `${place}: ${hexName(cell)} is ${ground}, and must be ${allowed.join(' or ')}`;
    }
  }
}

function* checkFixedNumbers({ land }: Draft): Mistakes {
  for (const [index, tile] of (land ?? []).entries()) {
    if (tile?.terrain && takesToken(tile.terrain) !== (tile.number !== undefined)) {
      const cause = takesToken(tile.terrain) ? 'needs a number' : 'takes no number';
      yield `land[${index}]: ${tile.terrain} ${cause}`;
    }
  }
}

function* checkFixedLand({ land }: Draft, survey: Survey): Mistakes {
  if (!land) {
    return;
  }
  const listings = land.map((tile, index): Listing => [`land[${index}]`, tile?.hex]);
  yield* checkCells(survey, listings, ['land']);
  const cells = listings.map(([, cell]) => cell);
  // A malformed hex has been reported, and may be the very one that seems to have no terrain.
  if ([...cells, ...survey.shape.sea, ...survey.shape.fog].some((cell) => !cell)) {
    return;
  }
  const listed = new Set(cells.map(String));
  for (const { cell } of hexesOf(survey.shape, 'land')) {
    if (!listed.has(String(cell))) {
      yield `land: ${hexName(cell)} has no terrain, and is not listed as sea or fog`;
    }
  }
}

function* checkTokens(place: string, distribution: Distribution | null | undefined): Mistakes {
  const { terrains, tokens } = stackOf(distribution ?? { terrains: {}, tokens: [] });
  const needed = terrains.filter(takesToken).length;
  if (tokens.length < needed) {
    yield `${place}.tokens: too few, with ${counted(tokens.length, 'token')} for ${counted(needed, 'hex', 'hexes')} with a number`;
  }
}

function* checkStacks({ landStack, fogStack }: Draft, { shape }: Survey): Mistakes {
  for (const [ground, distribution] of [
    ['land', landStack],
    ['fog', fogStack],
  ] as const) {
    const cells = hexesOf(shape, ground).length;
    const total = distribution ? stackOf(distribution).terrains.length : cells;
    if (total !== cells) {
      yield `${ground}Stack.terrains: the counts add up to ${total}, but the board has ${counted(cells, `${ground} hex`, `${ground} hexes`)}`;
    }
  }
  const land = hexesOf(shape, 'land');
  const reds = landStack ? fewestReds(stackOf(landStack)) : 0;
  const room = widestSpread(land).length;
  if (land.length === 0) {
    yield 'grid: every hex is sea or fog, and a board needs some land';
  } else if (reds > room) {
    yield `landStack.tokens: ${reds} tokens with 6 or 8 must be dealt, and the shuffle can keep only ${room} apart on this land`;
  }
}

function* checkHarbours({ harbours }: Draft, survey: Survey): Mistakes {
  const firstPlaces = new Map<string, string>();
  for (const [index, harbour] of (harbours ?? []).entries()) {
    const place = `harbours[${index}]`;
    const misplaced = [...checkCells(survey, [[place, harbour?.hex]], ['land', 'fog'])];
    yield* misplaced;
    if (misplaced.length > 0 || !harbour?.hex || !harbour.edge) {
      continue;
    }
    const side = `the ${harbour.edge} edge of ${hexName(harbour.hex)}`;
    if (survey.groundAt(cellBeside(harbour.hex, harbour.edge)) === 'land') {
      yield `${place}: ${side} is inland, and a harbour must face the sea`;
    } else if (firstPlaces.has(side)) {
      yield `${place}: ${side} already has a harbour, at ${firstPlaces.get(side)}`;
    } else {
      firstPlaces.set(side, place);
    }
  }
}

function* checkPlaces(draft: Draft, shape: Shape): Mistakes {
  const ground = groundOf(shape);
  const { hexAt } = geometryOf(shape.grid);
  const survey: Survey = { shape, groundAt: (cell) => ground[hexAt(cell)?.id ?? -1] };
  const islandCells = (draft.islands ?? []).flatMap((island, index) =>
    listingsOf(`islands[${index}].hexes`, island?.hexes ?? []),
  );
  yield* checkCells(survey, [...listingsOf('sea', shape.sea), ...listingsOf('fog', shape.fog)]);
  yield* checkFixedLand(draft, survey);
  yield* checkStacks(draft, survey);
  yield* checkHarbours(draft, survey);
  yield* checkCells(survey, islandCells, ['land', 'fog']);
  yield* checkCells(
    survey,
    [['robber', draft.robber === 'desert' ? null : draft.robber]],
    ['land'],
  );
  yield* checkCells(survey, [['pirate', draft.pirate]], ['sea']);
}

function* checkRobbersDesert({ robber, land, landStack }: Draft): Mistakes {
  if (robber !== 'desert') {
    return;
  }
  if (land?.every((tile) => tile?.terrain && tile.terrain !== 'desert')) {
    yield 'robber: it starts on the desert, and land has none';
  }
  if (landStack && !landStack.terrains.desert) {
    yield 'robber: it starts on the desert, and landStack has none';
  }
}

/** Every way in which the well-formed parts of a scenario disagree with each other. */
export function* findMistakes(draft: Draft): Mistakes {
  const { grid, sea, fog, players, minPlayers } = draft;
  if (players !== null && minPlayers !== null && minPlayers > players) {
    yield `minPlayers: ${minPlayers} is more than players, which is ${players}`;
  }
  if (draft.land === undefined && draft.landStack === undefined) {
    yield 'land: it is missing; give land for a fixed board, landStack for a shuffled one, or both';
  }
  if (fog?.length && draft.fogStack === undefined) {
    yield 'fogStack: it is missing, and the board has fog';
  }
  yield* checkFixedNumbers(draft);
  yield* checkTokens('landStack', draft.landStack);
  yield* checkTokens('fogStack', draft.fogStack);
  yield* checkRobbersDesert(draft);
  if (grid !== null && sea !== null && fog !== null) {
    yield* checkPlaces(draft, { grid, sea, fog });
  }
}
