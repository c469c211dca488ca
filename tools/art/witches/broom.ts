import { WOOD } from '../drawing/colour';
import { line, solid, tube, type Drawing } from '../drawing/shapes';

/** Lies along the x axis with its bristles to the left. */
export function broom(): Drawing {
  return [
    tube('M-50 0H60q14 0 24-6', WOOD, 5),
    solid('M-44-5Q-66-22-98-16l8 8l-12 5l11 6l-9 8l10 2l-4 7Q-62 20-44 5z', '#f0bb52'),
    line('M-52-3l-30-7M-52 1h-32M-52 4l-28 9', WOOD, 1.3),
    tube('M-47-6v12', '#c8323c', 4),
  ];
}
