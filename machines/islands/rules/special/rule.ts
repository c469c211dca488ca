import type * as z from 'zod/mini';
import type { Board, LaidRule } from '../board/board';
import type { Cell, Direction, Hex } from '../board/geometry';
import type { PlayMove } from '../play-moves';
import type { Position } from '../position';
import type { BrokenRule } from '../refusal';
import type { Colour, GiftKind } from '../vocabulary';

/** A hex, or one side of it, that a rule's data names, and where in that data. */
export interface NamedPlace {
  readonly path: string;
  readonly cell: Cell;
  /** For a thing that lies on one side of the hex, which must be a coast. */
  readonly coast?: { readonly side: Direction; readonly thing: string };
  /** Whether the hex may lie under fog. It is never sea. */
  readonly mayBeFog?: boolean;
}

/** Something that a rule shows on the board. `text` says it in words. */
export type RuleMark = { readonly text: string } & (
  | { readonly kind: 'opening' | 'closed'; readonly hexes: readonly number[] }
  | {
      readonly kind: 'bonus';
      readonly hexes: readonly number[];
      readonly points: number;
      readonly earnedBy: readonly Colour[];
    }
  | {
      readonly kind: 'gift';
      readonly hex: number;
      readonly edge: number;
      readonly gift: GiftKind;
    }
);

/**
 * One special rule of a scenario. `Data` is what the scenario's file gives it, and `State` is the
 * JSON that it keeps on the board, which every seat sees. It fills in only the hooks that it needs.
 */
export interface SpecialRule<Data = unknown, State extends LaidRule = LaidRule> {
  readonly title: string;
  readonly schema: z.ZodMiniType<Data>;
  placesIn?(data: Data): NamedPlace[];
  /** Hexes that need no number, and that a shuffle leaves alone. */
  barrenCells?(data: Data): readonly Cell[];
  /** `land` is every hex that is not sea. */
  lay(data: Data, grid: string, land: readonly Hex[]): State;

  // What may be done
  whyNotSettled?(state: State, corner: number): BrokenRule | undefined;
  whyNotOpened?(state: State, corner: number): BrokenRule | undefined;
  barsRobber?(state: State, hex: number): boolean;
  whyNotMade?(state: State, position: Position, move: PlayMove['type']): BrokenRule | undefined;

  // Scoring
  afterOpeningAt?(state: State, corner: number): State;
  /** Only a table takes a building off. */
  afterClearing?(state: State, corner: number): State;
  points?(state: State, board: Board, colour: Colour): number;
  /** The most that it could ever give one colour. */
  mostPoints?(state: State): number;

  // What it shows
  /** Undefined if it plays no part in a game of so many players. */
  describe(state: State, players: number): string | undefined;
  marks?(state: State, board: Board): RuleMark[];

  // What it is worth to a bot, in points
  /** Of a settlement that the colour might build. */
  worthOfCorner?(state: State, board: Board, colour: Colour, corner: number): number;
  /** Of the pieces that it has, beyond the points that they have already earned. */
  worthOfPieces?(state: State, board: Board, colour: Colour): number;
}
