import { seedFromText } from '../../kit';
import type { Scenario } from '../content/scenario';
import { dealSetup, layBoard } from '../content/setup';
import type { IslandsSetup } from '../content/setup';
import { TOKENS } from '../rules/board/board';
import type { Board } from '../rules/board/board';
import { byId, geometryOf } from '../rules/board/geometry';
import type { Cell } from '../rules/board/geometry';
import { gridOf } from './grid';

/** A cell as a scenario file lists it. */
export type ListedCell = Scenario['sea'][number];
export type LandTile = NonNullable<Scenario['land']>[number];
export type Rules = NonNullable<Scenario['rules']>;

/**
 * A map in the making. It holds a whole scenario, so what the editor does not touch stays as it was.
 * That scenario always has its `land` and is well formed, though its parts may disagree.
 */
export interface Drawing {
  readonly scenario: Scenario & { land: LandTile[] };
  /** Whether the land only shows one of the deals, and is left out of the file. */
  readonly isAlwaysShuffled: boolean;
  readonly doStacksFollowFog: boolean;
}

export const UNTITLED = 'Untitled map';

export const isAt = (one: Cell, other: Cell): boolean => one[0] === other[0] && one[1] === other[1];
export const isAmong = (cells: readonly Cell[], cell: Cell): boolean =>
  cells.some((other) => isAt(other, cell));
export const without = (cells: readonly ListedCell[], cell: Cell): ListedCell[] =>
  cells.filter((other) => !isAt(other, cell));

export const cellsOf = (grid: string): ListedCell[] =>
  geometryOf(grid).hexes.map(({ cell }) => [...cell]);
export const cellOf = (grid: string, hex: number): ListedCell => [
  ...byId(geometryOf(grid).hexes, hex).cell,
];

export const landAt = ({ scenario }: Drawing, cell: Cell): LandTile | undefined =>
  scenario.land.find(({ hex }) => isAt(hex, cell));

/** A file has no key without a value, and what is saved must equal what is read back. */
export function withoutBlanks<Value extends object>(value: Value): Value {
  return Object.fromEntries(
    Object.entries(value).filter(([, part]) => part !== undefined),
  ) as Value;
}

export function changed(drawing: Drawing, changes: Partial<Drawing['scenario']>): Drawing {
  return { ...drawing, scenario: withoutBlanks({ ...drawing.scenario, ...changes }) };
}

export function withRules(drawing: Drawing, changes: Rules): Drawing {
  const rules = withoutBlanks({ ...drawing.scenario.rules, ...changes });
  return changed(drawing, { rules: Object.keys(rules).length > 0 ? rules : undefined });
}

/** The name of a map's file. A name without Latin letters still gets one of its own. */
export function idFor(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const id = words?.join('-').slice(0, 80) ?? '';
  return /[a-z]/.test(id) ? id : `map-${seedFromText(name)}`;
}

export function blankDrawing(): Drawing {
  const grid = gridOf({ columns: 9, rows: 8 });
  return {
    scenario: {
      id: 'my-map',
      name: 'My map',
      players: 4,
      minPlayers: 2,
      targetScore: 12,
      grid,
      sea: cellsOf(grid),
      fog: [],
      land: [],
      harbours: [],
      islands: [],
      ships: true,
      reveal: { rule: 'road-or-ship', reward: 'one-card' },
    },
    isAlwaysShuffled: false,
    doStacksFollowFog: true,
  };
}

function landOf({ scenario, tiles }: IslandsSetup): LandTile[] {
  return tiles.flatMap((tile, id) => {
    if (!tile || tile.terrain === 'sea') {
      return [];
    }
    const number = TOKENS.find((token) => token === tile.number);
    return [withoutBlanks({ hex: cellOf(scenario.grid, id), terrain: tile.terrain, number })];
  });
}

/** The scenario whose fixed board is this deal. */
export function scenarioAsLaid(setup: IslandsSetup): Scenario {
  return { ...setup.scenario, land: landOf(setup) };
}

/** One deal of a scenario that has no fixed board, so that there is something to paint on. */
function dealtLand(scenario: Scenario): LandTile[] {
  const drawn = withoutBlanks({ ...scenario, generate: undefined });
  return landOf(dealSetup(drawn, { seed: 1, layout: 'shuffled', listedAs: null }));
}

export function drawingOf(scenario: Scenario): Drawing {
  return {
    scenario: { ...scenario, land: scenario.land ?? dealtLand(scenario) },
    isAlwaysShuffled: scenario.land === undefined,
    doStacksFollowFog: true,
  };
}

/** What is saved, played, shared and exported. */
export function scenarioOf({ scenario, isAlwaysShuffled }: Drawing): Scenario {
  return withoutBlanks({
    ...scenario,
    name: scenario.name.trim() === '' ? UNTITLED : scenario.name,
    land: isAlwaysShuffled ? undefined : scenario.land,
  });
}

/** The drawing as it would lie on the table. */
export function boardOf({ scenario }: Drawing): Board {
  return layBoard(dealSetup(scenario, { seed: 1, layout: 'fixed', listedAs: null }));
}
