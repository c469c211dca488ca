import {
  glow,
  line,
  mirrored,
  oval,
  plain,
  puff,
  solid,
  tube,
  type Drawing,
} from '../drawing/shapes';

export function cauldron(brew: string): Drawing {
  return [
    glow(0, -26, 56, brew),
    mirrored(tube('M24 26l6 14', '#39324d', 7), tube(oval(43, -2, 6), '#77708c', 2)),
    solid('M-34-16C-58 20-28 36 0 36S58 20 34-16z', '#39324d'),
    solid(oval(0, -17, 41, 10), '#5a5273'),
    solid(puff(0, -21, 32, 7, 9), brew),
    plain('M-20-14v14q4 6 8 0v-6q5 3 7-6', brew),
    solid(oval(-18, -36, 6), brew),
    solid(oval(24, -40, 4.5), brew),
    line('M-33 4q0 14 12 20', '#8f86b0', 3),
  ];
}
