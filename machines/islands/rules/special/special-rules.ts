/* The list of special rules, and each hook asked of all those that a board has. */
import * as z from 'zod/mini';
import { changeBoard } from '../board/board';
import type { Board, LaidRule } from '../board/board';
import type { Cell, Hex } from '../board/geometry';
import type { PlayMove } from '../play-moves';
import type { Position } from '../position';
import type { BrokenRule } from '../refusal';
import type { Colour } from '../vocabulary';
import { closedLand } from './closed-land';
import { gifts } from './gifts';
import { openingArea } from './opening-area';
import { pairedTurns } from './paired-turns';
import { regionBonus } from './region-bonus';
import type { NamedPlace, RuleMark, SpecialRule } from './rule';

const RULES: Readonly<Record<string, SpecialRule>> = {
  openingArea,
  regionBonus,
  closedLand,
  gifts,
  pairedTurns,
};

/** A scenario's `rules`. */
export const rulesSchema = z.partial(
  z.strictObject({
    openingArea: openingArea.schema,
    regionBonus: regionBonus.schema,
    closedLand: closedLand.schema,
    gifts: gifts.schema,
    pairedTurns: pairedTurns.schema,
  }),
);
export type RulesData = z.infer<typeof rulesSchema>;

function ruleOf({ name }: LaidRule): SpecialRule {
  const rule = RULES[name];
  if (!rule) {
    throw new RangeError(`There is no special rule called "${name}".`);
  }
  return rule;
}

// What a scenario's data says

/** In the order of `RULES`, so that the order of keys in a file changes nothing. */
function named(data: RulesData = {}): { name: string; rule: SpecialRule; data: unknown }[] {
  const given = new Map<string, unknown>(Object.entries(data));
  return Object.entries(RULES)
    .map(([name, rule]) => ({ name, rule, data: given.get(name) }))
    .filter((each) => each.data !== undefined);
}

/** For each rule, with paths from the top of the scenario. */
export function placesNamedBy(rules: RulesData | undefined): NamedPlace[][] {
  return named(rules).map(({ name, rule, data }) =>
    (rule.placesIn?.(data) ?? []).map((place) => ({
      ...place,
      path: `rules.${name}${place.path.startsWith('[') ? '' : '.'}${place.path}`,
    })),
  );
}

export function barrenCellsOf(rules: RulesData | undefined): Cell[] {
  return named(rules).flatMap(({ rule, data }) => rule.barrenCells?.(data) ?? []);
}

export function layRules(rules: RulesData | undefined, grid: string, land: Hex[]): LaidRule[] {
  return named(rules).map(({ rule, data }) => rule.lay(data, grid, land));
}

// What may be done

type Ruled = Pick<Board, 'rules'>;

function firstBroken(
  { rules }: Ruled,
  ask: (state: LaidRule) => BrokenRule | undefined,
): BrokenRule | undefined {
  let broken: BrokenRule | undefined;
  for (const state of rules) {
    broken ??= ask(state);
  }
  return broken;
}

export function whyNotSettled(board: Ruled, corner: number): BrokenRule | undefined {
  return firstBroken(board, (state) => ruleOf(state).whyNotSettled?.(state, corner));
}

export function whyNotOpened(board: Ruled, corner: number): BrokenRule | undefined {
  return firstBroken(board, (state) => ruleOf(state).whyNotOpened?.(state, corner));
}

export function isRobberBarred({ rules }: Ruled, hex: number): boolean {
  return rules.some((state) => ruleOf(state).barsRobber?.(state, hex));
}

export function whyNotMade(position: Position, move: PlayMove['type']): BrokenRule | undefined {
  return firstBroken(position.board, (state) => ruleOf(state).whyNotMade?.(state, position, move));
}

// Scoring

function sumOver({ rules }: Ruled, ask: (state: LaidRule) => number | undefined): number {
  let sum = 0;
  for (const state of rules) {
    sum += ask(state) ?? 0;
  }
  return sum;
}

export function afterOpeningAt(board: Board, corner: number): Board {
  const rules = board.rules.map((state) => ruleOf(state).afterOpeningAt?.(state, corner) ?? state);
  return changeBoard(board, { rules });
}

export function afterClearing(board: Board, corner: number): Board {
  const rules = board.rules.map((state) => ruleOf(state).afterClearing?.(state, corner) ?? state);
  return changeBoard(board, { rules });
}

export function rulePoints(board: Board, colour: Colour): number {
  return sumOver(board, (state) => ruleOf(state).points?.(state, board, colour));
}

/** The same, for each rule that can give points. */
export function bonusPoints(board: Board, colour: Colour): { label: string; points: number }[] {
  return board.rules.flatMap((state) => {
    const points = ruleOf(state).points?.(state, board, colour);
    return points === undefined ? [] : [{ label: ruleOf(state).title, points }];
  });
}

export function mostRulePoints(board: Ruled): number {
  return sumOver(board, (state) => ruleOf(state).mostPoints?.(state));
}

// What they show

/** The rules that play a part in a game of so many players. */
export function rulesText({ rules }: Ruled, players: number): { title: string; text: string }[] {
  return rules.flatMap((state) => {
    const text = ruleOf(state).describe(state, players);
    return text === undefined ? [] : [{ title: ruleOf(state).title, text }];
  });
}

export function marksOf(board: Board): RuleMark[] {
  return board.rules.flatMap((state) => ruleOf(state).marks?.(state, board) ?? []);
}

// What they are worth to a bot, in points

export function worthOfCorner(board: Board, colour: Colour, corner: number): number {
  return sumOver(board, (state) => ruleOf(state).worthOfCorner?.(state, board, colour, corner));
}

export function worthOfPieces(board: Board, colour: Colour): number {
  return sumOver(board, (state) => ruleOf(state).worthOfPieces?.(state, board, colour));
}
