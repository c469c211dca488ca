import * as z from 'zod/mini';
import { createRandom, seedApart } from '../../kit';
import type { Seed } from '../../kit';
import { groundOf, hexesOf } from './ground';
import { whyNoOpening } from './playable';
import { idSchema, scenarioSchema, stackOf } from './scenario';
import type { Scenario } from './scenario';
import { takesToken } from '../rules/board/board';
import type { Board, Tile } from '../rules/board/board';
import { DEVELOPMENTS } from '../rules/cards';
import { byId, DIRECTIONS, geometryOf } from '../rules/board/geometry';
import type { Cell, Hex } from '../rules/board/geometry';
import { BOTS } from '../rules/play';
import { fewestReds, shuffleLand, widestSpread } from '../rules/board/shuffle';
import type { Stack } from '../rules/board/shuffle';
import { COLOURS, TERRAINS } from '../rules/vocabulary';

export const LAYOUTS = ['fixed', 'shuffled'] as const;
export type Layout = (typeof LAYOUTS)[number];

const terrainSchema = z.enum(TERRAINS);

const playSchema = z.object({
  seats: z
    .array(z.object({ name: z.string().check(z.minLength(1)), bot: z.optional(z.enum(BOTS)) }))
    .check(z.minLength(2), z.maxLength(COLOURS.length)),
  house: z.object({
    targetScore: scenarioSchema.shape.targetScore,
    discardLimit: z.int().check(z.minimum(1)),
    friendlyRobber: z.boolean(),
  }),
  deck: z.array(z.enum(DEVELOPMENTS)),
  /** Every new deal has this. In a record without it, an offer goes round the table in turn. */
  answersAtOnce: z.optional(z.boolean()),
});

/**
 * A record can be edited by hand, so this judges the tiles as they lie, and not as they were dealt.
 * A board that nobody can win is let through: its record opens, and ends in a stalemate.
 */
function whyNotSeated(
  scenario: Scenario,
  tiles: Board['tiles'],
  play: z.infer<typeof playSchema> | undefined,
): string[] {
  if (!play) {
    return ['Play mode needs the seats, the house rules and the deck'];
  }
  const { hexes } = geometryOf(scenario.grid);
  const cause = whyNoOpening({
    ...scenario,
    sea: hexes.filter(({ id }) => tiles[id]?.terrain === 'sea').map(({ cell }) => [...cell]),
    fog: hexes.filter(({ id }) => tiles[id] === null).map(({ cell }) => [...cell]),
    players: play.seats.length,
  });
  return cause ? [cause] : [];
}

export const setupSchema = z
  .object({
    mode: z.enum(['table', 'play']),
    /** Only in Play mode. */
    play: z.optional(playSchema),
    /** Kept whole, so that a record needs no file, and a user's own scenario can be dealt again. */
    scenario: scenarioSchema,
    /** Its name in the index of scenarios, or null for a user's own file. */
    listedAs: z.nullable(idSchema),
    layout: z.enum(LAYOUTS),
    tiles: z.array(z.nullable(z.object({ terrain: terrainSchema, number: z.nullable(z.int()) }))),
    fogTerrains: z.array(terrainSchema),
    fogTokens: z.array(z.int()),
  })
  .check(
    z.refine(
      ({ scenario, tiles, fogTerrains, fogTokens }) =>
        tiles.length === geometryOf(scenario.grid).hexes.length &&
        fogTerrains.length === tiles.filter((tile) => tile === null).length &&
        fogTokens.length >= fogTerrains.filter(takesToken).length,
      {
        error: 'the tiles and the fog stacks do not fit the grid',
        when: ({ issues }) => issues.length === 0,
      },
    ),
    z.superRefine(({ mode, play, scenario, tiles }, context) => {
      if (mode === 'play' && context.issues.length === 0) {
        for (const message of whyNotSeated(scenario, tiles, play)) {
          context.addIssue({ code: 'custom', path: ['play'], message });
        }
      }
    }),
  );

export type IslandsSetup = z.infer<typeof setupSchema>;

const SEA: Tile = { terrain: 'sea', number: null };

function hexOf({ grid }: Scenario, cell: Cell): Hex {
  const hex = geometryOf(grid).hexAt(cell);
  if (!hex) {
    throw new RangeError(`hex (${cell.join()}) is not on the board`);
  }
  return hex;
}

/** A scenario without a stack of its own shuffles the tiles of its fixed board. */
function landStackOf({ landStack, land = [] }: Scenario): Stack {
  return landStack
    ? stackOf(landStack)
    : {
        terrains: land.map((tile) => tile.terrain),
        tokens: land.flatMap((tile) => tile.number ?? []),
      };
}

export function whyNotLayout(scenario: Scenario, layout: Layout): string | undefined {
  if (layout === 'fixed') {
    return scenario.land ? undefined : 'This scenario is always shuffled.';
  }
  const canKeepRedsApart =
    fewestReds(landStackOf(scenario)) <= widestSpread(hexesOf(scenario, 'land')).length;
  return canKeepRedsApart ? undefined : 'This scenario has too many 6s and 8s to keep them apart.';
}

function fixedLand(scenario: Scenario): Map<number, Tile> {
  return new Map(
    scenario.land?.map(({ hex, terrain, number = null }) => [
      hexOf(scenario, hex).id,
      { terrain, number },
    ]),
  );
}

export interface DealRequest {
  readonly seed: Seed;
  /** If the scenario does not offer this one, it gets the other. */
  readonly layout: Layout;
  readonly listedAs: string | null;
}

export function dealSetup(scenario: Scenario, request: DealRequest): IslandsSetup {
  // The dice draw from the seed itself. A stream apart keeps them from hinting at the fog.
  const random = createRandom(seedApart(request.seed, `deal ${request.seed}`));
  const other = request.layout === 'fixed' ? 'shuffled' : 'fixed';
  const layout = whyNotLayout(scenario, request.layout) === undefined ? request.layout : other;
  const fog = stackOf(scenario.fogStack ?? { terrains: {}, tokens: [] });
  const land =
    layout === 'fixed'
      ? fixedLand(scenario)
      : shuffleLand(hexesOf(scenario, 'land'), landStackOf(scenario), random);
  return {
    mode: 'table',
    scenario,
    listedAs: request.listedAs,
    layout,
    tiles: groundOf(scenario).map((ground, id) =>
      ground === 'sea' ? SEA : (land.get(id) ?? null),
    ),
    fogTerrains: random.shuffle(fog.terrains),
    fogTokens: random.shuffle(fog.tokens),
  };
}

function robberStart({ scenario, tiles }: IslandsSetup): number | null {
  if (scenario.robber !== 'desert') {
    return scenario.robber ? hexOf(scenario, scenario.robber).id : null;
  }
  const desert = tiles.findIndex((tile) => tile?.terrain === 'desert');
  return desert === -1 ? null : desert;
}

/** The board before any move. */
export function layBoard(setup: IslandsSetup): Board {
  const { scenario, tiles, fogTerrains, fogTokens } = setup;
  const { corners, edges } = geometryOf(scenario.grid);
  return {
    grid: scenario.grid,
    hasShips: scenario.ships,
    harbours: scenario.harbours.map(({ hex: cell, edge, type }) => {
      const hex = hexOf(scenario, cell);
      return { hex: hex.id, edge: byId(hex.edges, DIRECTIONS.indexOf(edge)), type };
    }),
    tiles,
    fogTerrains,
    fogTokens,
    buildings: corners.map(() => null),
    links: edges.map(() => null),
    robber: robberStart(setup),
    pirate: scenario.pirate ? hexOf(scenario, scenario.pirate).id : null,
  };
}
