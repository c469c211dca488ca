import { counted } from '../../kit';
import { takesToken } from '../rules/board/board';
import { hexName } from '../rules/board/cells';
import { cellBeside, geometryOf } from '../rules/board/geometry';
import type { Cell, Direction } from '../rules/board/geometry';
import { fewestReds, widestSpread } from '../rules/board/shuffle';
import { barrenCellsOf, placesNamedBy } from '../rules/special/special-rules';
import type { Draft } from './draft';
import { groundOf, hexesForReds, hexesOf, shuffledHexes, stayingCells } from './ground';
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

function* checkFixedNumbers({ land, rules }: Draft): Mistakes {
  const barren = barrenCellsOf(rules ?? undefined).map(String);
  for (const [index, tile] of (land ?? []).entries()) {
    if (!tile?.terrain) {
      continue;
    }
    if (barren.includes(String(tile.hex))) {
      yield* tile.number === undefined ? [] : [`land[${index}]: closed land takes no number`];
    } else if (tile.number !== undefined && !takesToken(tile.terrain)) {
      yield `land[${index}]: ${tile.terrain} takes no number`;
    } else if (tile.number === undefined && takesToken(tile.terrain) && rules !== null) {
      // Malformed rules have been reported, and may be the very ones that close this hex.
      yield `land[${index}]: ${tile.terrain} needs a number`;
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

function* checkStacks(draft: Draft, { shape }: Survey): Mistakes {
  const { landStack, fogStack } = draft;
  const staying = stayingCells(draft.pinned ?? [], draft.rules ?? undefined);
  for (const [ground, distribution, cells] of [
    ['land', landStack, shuffledHexes(shape, staying).length],
    ['fog', fogStack, hexesOf(shape, 'fog').length],
  ] as const) {
    const total = distribution ? stackOf(distribution).terrains.length : cells;
    const which = ground === 'land' && staying.length > 0 ? ' to shuffle' : '';
    if (total !== cells) {
      yield `${ground}Stack.terrains: the counts add up to ${total}, but the board has ${counted(cells, `${ground} hex`, `${ground} hexes`)}${which}`;
    }
  }
  const land = hexesOf(shape, 'land');
  const reds = landStack ? fewestReds(stackOf(landStack)) : 0;
  const room = widestSpread(hexesForReds(shape, staying, draft.land ?? [])).length;
  if (land.length === 0) {
    yield 'grid: every hex is sea or fog, and a board needs some land';
  } else if (reds > room) {
    yield `landStack.tokens: ${reds} tokens with 6 or 8 must be dealt, and the shuffle can keep only ${room} apart on this land`;
  }
}

/** One side of a hex, and where the file gives it. */
interface Side {
  readonly path: string;
  readonly cell: Cell | null | undefined;
  readonly side?: Direction | null;
}

/** Each must be on a coast, and in the list only once. */
function* checkCoasts(survey: Survey, sides: Side[], what: string, allowed: Ground[]): Mistakes {
  const firstPlaces = new Map<string, string>();
  for (const { path, cell, side } of sides) {
    const misplaced = [...checkCells(survey, [[path, cell]], allowed)];
    yield* misplaced;
    if (misplaced.length > 0 || !cell || !side) {
      continue;
    }
    const edge = `the ${side} edge of ${hexName(cell)}`;
    if (survey.groundAt(cellBeside(cell, side)) === 'land') {
      yield `${path}: ${edge} is inland, and a ${what} must face the sea`;
    } else if (firstPlaces.has(edge)) {
      yield `${path}: ${edge} already has a ${what}, at ${firstPlaces.get(edge)}`;
    } else {
      firstPlaces.set(edge, path);
    }
  }
}

function* checkRules(draft: Draft, survey: Survey): Mistakes {
  const rules = draft.rules ?? undefined;
  const byRule = placesNamedBy(rules);
  for (const places of byRule) {
    const allowed: Ground[] = places.some(({ mayBeFog }) => mayBeFog) ? ['land', 'fog'] : ['land'];
    const thing = places[0]?.coast?.thing;
    const sides = places.map(({ path, cell, coast }) => ({ path, cell, side: coast?.side }));
    yield* thing
      ? checkCoasts(survey, sides, thing, allowed)
      : checkCells(
          survey,
          places.map(({ path, cell }) => [path, cell]),
          allowed,
        );
  }
  const [first] = byRule.flat();
  if (first && draft.generate !== undefined) {
    yield `generate: a generated map has hexes of its own, so ${first.path} cannot name one`;
  }
  if (draft.generate !== undefined && draft.ships === false) {
    yield 'generate: its islands need ships, and ships is false';
  }
  if (rules?.gifts?.length && draft.ships === false) {
    yield 'rules.gifts: only a ship can take a gift, and ships is false';
  }
  if (
    Array.isArray(draft.robber) &&
    barrenCellsOf(rules).map(String).includes(String(draft.robber))
  ) {
    yield `robber: ${hexName(draft.robber)} is closed land, where the robber does not go`;
  }
  if (draft.land === undefined && stayingCells(draft.pinned ?? [], rules).length > 0) {
    yield 'land: it is missing, and pinned and closed hexes take their tiles from it';
  }
}

function* checkPlaces(draft: Draft, shape: Shape): Mistakes {
  const ground = groundOf(shape);
  const { hexAt } = geometryOf(shape.grid);
  const survey: Survey = { shape, groundAt: (cell) => ground[hexAt(cell)?.id ?? -1] };
  const islandCells = (draft.islands ?? []).flatMap((island, index) =>
    listingsOf(`islands[${index}].hexes`, island?.hexes ?? []),
  );
  const harbours = (draft.harbours ?? []).map((harbour, index) => ({
    path: `harbours[${index}]`,
    cell: harbour?.hex,
    side: harbour?.edge,
  }));
  yield* checkCells(survey, [...listingsOf('sea', shape.sea), ...listingsOf('fog', shape.fog)]);
  yield* checkFixedLand(draft, survey);
  yield* checkStacks(draft, survey);
  yield* checkCoasts(survey, harbours, 'harbour', ['land', 'fog']);
  yield* checkCells(survey, listingsOf('pinned', draft.pinned ?? []), ['land']);
  yield* checkRules(draft, survey);
  yield* checkCells(survey, islandCells, ['land', 'fog']);
  yield* checkCells(
    survey,
    [['robber', draft.robber === 'desert' ? null : draft.robber]],
    ['land'],
  );
  yield* checkCells(survey, [['pirate', draft.pirate]], ['sea']);
}

function* checkRobbersDesert({ robber, land, landStack, pinned }: Draft): Mistakes {
  if (robber !== 'desert') {
    return;
  }
  if (land?.every((tile) => tile?.terrain && tile.terrain !== 'desert')) {
    yield 'robber: it starts on the desert, and land has none';
  }
  const isPinned = land?.some(
    (tile) => tile?.terrain === 'desert' && pinned?.map(String).includes(String(tile.hex)),
  );
  if (landStack && !landStack.terrains.desert && !isPinned) {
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
