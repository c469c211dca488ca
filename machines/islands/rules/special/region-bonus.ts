import * as z from 'zod/mini';
import { counted } from '../../../kit';
import { belongsTo } from '../board/board';
import type { Board } from '../board/board';
import { areaAt, areaOf, cellSchema, groupsOf } from '../board/cells';
import type { Area } from '../board/cells';
import { COLOURS } from '../vocabulary';
import type { Colour } from '../vocabulary';
import type { SpecialRule } from './rule';

const schema = z.strictObject({
  points: z.int().check(z.minimum(1), z.maximum(5)),
  /** Without these, each island is a region. */
  regions: z.optional(z.array(z.array(cellSchema).check(z.minLength(1, 'it has no hexes')))),
});

interface RegionBonus {
  readonly name: 'regionBonus';
  readonly points: number;
  readonly regions: readonly Area[];
  /** The corners of the opening settlements. A region is home to whoever opened in it. */
  readonly homes: readonly number[];
}

/** The bonus is still some pieces away, and a rival may take the corner first. */
const SHARE_OF_A_BONUS_IN_SIGHT = 0.8;

/** A corner where regions meet belongs to the first of them. */
function apart(regions: readonly Area[]): Area[] {
  const taken = new Set<number>();
  return regions.map(({ hexes, corners }) => ({
    hexes,
    corners: corners.filter((corner) => !taken.has(corner) && taken.add(corner)),
  }));
}

function hasBuiltIn({ corners }: Area, board: Board, colour: Colour): boolean {
  return corners.some((corner) => belongsTo(board.buildings[corner], colour));
}

function hasEarned({ homes }: RegionBonus, region: Area, board: Board, colour: Colour): boolean {
  return (
    hasBuiltIn(region, board, colour) &&
    !homes.some((home) => belongsTo(board.buildings[home], colour) && region.corners.includes(home))
  );
}

export const regionBonus: SpecialRule<z.infer<typeof schema>, RegionBonus> = {
  title: 'New land',
  schema,
  placesIn: ({ regions = [] }) =>
    regions.flatMap((cells, region) =>
      cells.map((cell, index) => ({ path: `regions[${region}][${index}]`, cell, mayBeFog: true })),
    ),
  lay: ({ points, regions }, grid, land) => ({
    name: 'regionBonus',
    points,
    regions: apart(regions?.map((cells) => areaAt(grid, cells)) ?? groupsOf(land).map(areaOf)),
    homes: [],
  }),
  afterOpeningAt: (state, corner) => ({ ...state, homes: [...state.homes, corner] }),
  afterClearing: (state, corner) => ({
    ...state,
    homes: state.homes.filter((home) => home !== corner),
  }),
  points: (state, board, colour) =>
    state.points * state.regions.filter((region) => hasEarned(state, region, board, colour)).length,
  mostPoints: ({ points, regions }) => points * regions.length,
  describe: ({ points }) =>
    `Your first settlement on each land with a flag is worth ${counted(points, 'more point')}, unless you opened there.`,
  marks: (state, board) =>
    state.regions.map((region) => ({
      kind: 'bonus',
      hexes: region.hexes,
      points: state.points,
      earnedBy: COLOURS.filter((colour) => hasEarned(state, region, board, colour)),
      text: `${counted(state.points, 'more point')} for a first settlement`,
    })),
  worthOfCorner({ points, regions }, board, colour, corner) {
    const region = regions.find(({ corners }) => corners.includes(corner));
    return region && !hasBuiltIn(region, board, colour) ? SHARE_OF_A_BONUS_IN_SIGHT * points : 0;
  },
};
