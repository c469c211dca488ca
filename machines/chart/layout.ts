import type { ChartState, ChartTransition } from './chart';

export type ChartDirection = 'down' | 'right';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

export type TextRole = 'title' | 'name' | 'note' | 'detail' | 'trigger' | 'guard' | 'actions';

export interface TextLine extends Size {
  readonly role: TextRole;
  readonly text: string;
  /** From the top of its caption. */
  readonly top: number;
  /** The transition without a target that this line lists. */
  readonly transition?: string;
  /** The id of the machine that this line invokes. */
  readonly invokes?: string;
}

/** Lines of text, one under another. */
export interface Caption extends Size {
  readonly lines: readonly TextLine[];
}

export interface PlacedState extends Box {
  readonly id: string;
  readonly parent: string | null;
  readonly kind: ChartState['kind'];
  /** Its parent is parallel. */
  readonly isRegion: boolean;
  /** `null` for a state without children, and for the root. */
  readonly fold: 'open' | 'folded' | null;
  readonly caption: Caption & Point;
}

export interface PlacedArrow {
  /** The transition's id. One with several targets has an arrow for each. */
  readonly id: string;
  readonly kind: ChartTransition['kind'];
  /** The states as drawn: a folded state stands for all that it holds. */
  readonly source: string;
  readonly target: string;
  readonly points: readonly Point[];
  readonly label: Caption & Point;
}

/** The dot and arrow that show where a parent starts. */
export interface PlacedStart {
  readonly target: string;
  readonly points: readonly Point[];
}

/** A chart with a place for everything, in pixels from its top left corner. It is JSON. */
export interface ChartLayout extends Size {
  readonly id: string;
  readonly fingerprint: string;
  readonly description: string;
  /** Parents first, the root included. */
  readonly states: readonly PlacedState[];
  readonly arrows: readonly PlacedArrow[];
  readonly starts: readonly PlacedStart[];
}

export function moved<Shape extends Point>(shape: Shape, by: Point): Shape {
  return { ...shape, x: shape.x + by.x, y: shape.y + by.y };
}
