import type { Drawing } from '../drawing/shapes';

export interface Picture {
  /** Ends the sentence that the character's `appearance` begins. */
  scene: string;
  drawing: Drawing;
}

export interface Character {
  name: string;
  group: number;
  /** Shown as the clue, so it mentions the prop. */
  description: string;
  /** Begins each picture's alternative text, so it must not give the name away. */
  appearance: string;
  pictures: readonly Picture[];
}
