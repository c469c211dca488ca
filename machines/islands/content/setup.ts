import * as z from 'zod/mini';
import { createRandom, seedApart } from '../../kit';
import type { Random, Seed } from '../../kit';
import { groundOf, hexesForReds, rulesOf, shuffledHexes, stayingCells } from './ground';
import { whyNoOpening } from './playable';
import { idSchema, scenarioSchema, stackOf } from './scenario';
import type { Scenario } from './scenario';
import { generateWorld } from './world';
import { takesToken } from '../rules/board/board';
import type { Board, Tile } from '../rules/board/board';
import { DEVELOPMENTS } from '../rules/cards';
import { edgeOf, hexName, hexOf } from '../rules/board/cells';
import { geometryOf } from '../rules/board/geometry';
import { BOTS } from '../rules/play';
import { MOST_CALM_ROUNDS } from '../rules/position';
import { giftCardsOn } from '../rules/special/gifts';
import { isRobberBarred, placesNamedBy } from '../rules/special/special-rules';
import { fewestReds, shuffleLand, widestSpread } from '../rules/board/shuffle';
import type { Stack } from '../rules/board/shuffle';
import { COLOURS, TERRAINS } from '../rules/vocabulary';

export const LAYOUTS = ['fixed', 'shuffled'] as const;
export type Layout = (typeof LAYOUTS)[number];

const terrainSchema = z.enum(TERRAINS);

export const houseSchema = z.object({
  targetScore: scenarioSchema.shape.targetScore,
  discardLimit: z.int().check(z.minimum(1)),
  friendlyRobber: z.boolean(),
  diceDeck: z.optional(z.boolean()),
  calmRounds: z.optional(z.int().check(z.minimum(0), z.maximum(MOST_CALM_ROUNDS))),
});

const playSchema = z.object({
  seats: z
    .array(z.object({ name: z.string().check(z.minLength(1)), bot: z.optional(z.enum(BOTS)) }))
    .check(z.minLength(2), z.maxLength(COLOURS.length)),
  house: houseSchema,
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
  if (play.deck.length < giftCardsOn({ rules: rulesOf(scenario) })) {
    return ['the deck has too few cards for the gifts'];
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
      const named = context.issues.length === 0 ? placesNamedBy(scenario.rules).flat() : [];
      for (const { path, cell } of named.filter(
        ({ cell }) => !geometryOf(scenario.grid).hexAt(cell),
      )) {
        const message = `${hexName(cell)} is not on the board`;
        context.addIssue({ code: 'custom', path: ['scenario', path], message });
      }
      if (mode === 'play' && context.issues.length === 0) {
        for (const message of whyNotSeated(scenario, tiles, play)) {
          context.addIssue({ code: 'custom', path: ['play'], message });
        }
      }
    }),
  );

export type IslandsSetup = z.infer<typeof setupSchema>;

const SEA: Tile = { terrain: 'sea', number: null };

/** A scenario without a stack of its own shuffles the tiles of its fixed board. */
function landStackOf({ landStack, land = [], pinned, rules }: Scenario): Stack {
  const staying = stayingCells(pinned, rules);
  const loose = land.filter(({ hex }) => !staying.includes(String(hex)));
  return landStack
    ? stackOf(landStack)
    : {
        terrains: loose.map((tile) => tile.terrain),
        tokens: loose.flatMap((tile) => tile.number ?? []),
      };
}

export function whyNotLayout(scenario: Scenario, layout: Layout): string | undefined {
  const { land, generate, pinned, rules } = scenario;
  if (layout === 'fixed') {
    return land ? undefined : 'This scenario is always shuffled.';
  }
  const room = widestSpread(hexesForReds(scenario, stayingCells(pinned, rules), land)).length;
  return generate || fewestReds(landStackOf(scenario)) <= room
    ? undefined
    : 'This scenario has too many 6s and 8s to keep them apart.';
}

function fixedLand({ grid, land }: Scenario): Map<number, Tile> {
  return new Map(
    land?.map(({ hex, terrain, number = null }) => [hexOf(grid, hex).id, { terrain, number }]),
  );
}

function shuffledLand(scenario: Scenario, random: Random): Map<number, Tile> {
  const staying = stayingCells(scenario.pinned, scenario.rules);
  const mayBeRed = hexesForReds(scenario, staying, scenario.land);
  const dealt = shuffleLand(
    shuffledHexes(scenario, staying),
    landStackOf(scenario),
    random,
    mayBeRed,
  );
  return new Map([...fixedLand(scenario), ...dealt]);
}

export interface DealRequest {
  readonly seed: Seed;
  /** If the scenario does not offer this one, it gets the other. */
  readonly layout: Layout;
  readonly listedAs: string | null;
}

/** A generated map takes the place of its scenario's own, so that a record needs no generator. */
export function dealSetup(chosen: Scenario, request: DealRequest): IslandsSetup {
  // The dice draw from the seed itself. A stream apart keeps them from hinting at the fog.
  const random = createRandom(seedApart(request.seed, `deal ${request.seed}`));
  const other = request.layout === 'fixed' ? 'shuffled' : 'fixed';
  const layout = whyNotLayout(chosen, request.layout) === undefined ? request.layout : other;
  const world = layout === 'shuffled' ? chosen.generate : undefined;
  const scenario = world ? generateWorld(chosen, world, random) : chosen;
  const fog = stackOf(scenario.fogStack ?? { terrains: {}, tokens: [] });
  const land = layout === 'fixed' || world ? fixedLand(scenario) : shuffledLand(scenario, random);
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

export function robberStart(
  { scenario, tiles }: Pick<IslandsSetup, 'scenario' | 'tiles'>,
  rules: Board['rules'],
): number | null {
  if (scenario.robber !== 'desert') {
    return scenario.robber ? hexOf(scenario.grid, scenario.robber).id : null;
  }
  const desert = tiles.findIndex(
    (tile, hex) => tile?.terrain === 'desert' && !isRobberBarred({ rules }, hex),
  );
  return desert === -1 ? null : desert;
}

/** The board before any move. */
export function layBoard(setup: IslandsSetup): Board {
  const { scenario, tiles, fogTerrains, fogTokens } = setup;
  const { grid } = scenario;
  const { corners, edges } = geometryOf(grid);
  const rules = rulesOf(scenario);
  return {
    grid,
    hasShips: scenario.ships,
    harbours: scenario.harbours.map(({ hex, edge, type }) => ({
      hex: hexOf(grid, hex).id,
      edge: edgeOf(grid, hex, edge),
      type,
    })),
    tiles,
    fogTerrains,
    fogTokens,
    buildings: corners.map(() => null),
    links: edges.map(() => null),
    robber: robberStart(setup, rules),
    pirate: scenario.pirate ? hexOf(grid, scenario.pirate).id : null,
    rules,
  };
}
