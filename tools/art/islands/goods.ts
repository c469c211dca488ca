/* The icons of the resources and of gold, 48 units square about the origin. */
import { fill, group, inked, line, oval, picture } from './pen';

const INK = '#2a1a10';

/** Three of a thing, from the back to the front. */
const heap = (...parts: string[]): string =>
  ['-11 9', '10 9', '0 -7'].map((place) => group(`translate(${place})`, ...parts)).join('');

const facet = (path: string, colour: string): string => inked(path, colour, INK, 1);

const STRAW = '#6b4308';
const EAR = [
  line('M0 22V0', STRAW, 2.6),
  ...[
    'M0-23Q6-16 0-11-6-16 0-23Z',
    ...[-9, -2, 5].map((y) => `M0 ${y}q-7-1-6.5-8 6.5 1 6.5 8 0-7 6.5-8 .5 7-6.5 8Z`),
  ].map((grain) => inked(grain, '#f9c832', STRAW, 1.4)),
];

const DRAWINGS = {
  wood: heap(
    fill('M-8-4 0-11A8 8 0 0 1 11 1L3 9Z', '#8a5226'),
    fill(oval(-2.5, 2.5, 8.5), '#f2cd8c'),
    line(oval(-2.5, 2.5, 3.5), '#b07a3c', 1.8),
  ),
  brick: heap(
    fill('M-11-4-6-10H12V2L8 8H-11Z', '#96351c'),
    facet('M-11-4-6-10H12L8-4Z', '#f59a68'),
    fill('M-11-4H8V8H-11Z', '#d9582e'),
  ),
  sheep: [
    line('M-6 9V19M12 9V19', INK, 4.5),
    fill(
      'M-12-7A7 7 0 0 1-1-13 7 7 0 0 1 11-12 7 7 0 0 1 19-3 7 7 0 0 1 16 9 7 7 0 0 1 4 12 7 7 0 0 1-8 10 9 9 0 0 1-12-7Z',
      '#fff',
    ),
    fill('M-19-8-23-5-20-3C-21 9-9 9-9-3L-5-4-10-8Z', '#4a3d3a'),
    inked('M-20-8A3.5 3.5 0 0 1-15-12 3.5 3.5 0 0 1-9-8Q-14-5-20-8Z', '#fff', INK),
    line('M-17-2h.1M-12-2h.1', '#fff', 1.8),
  ].join(''),
  wheat: [-30, 30, 0].map((lean) => group(`rotate(${lean} 0 13)`, ...EAR)).join(''),
  ore: [
    fill('M-21 12-16-7-3-19 12-13 20 4 14 17H-12Z', '#5c6880'),
    facet('M-16-7-3-19 12-13 2-2Z', '#d3dcea'),
    facet('M-21 12-16-7 2-2-2 17H-12Z', '#94a2ba'),
    fill('M4 19 7 8 16 5 22 12 19 20Z', '#aebad0'),
  ].join(''),
  gold: heap(
    fill('M-11 8-8-4-4-9H8L12 2 9 8Z', '#d18f0a'),
    facet('M-8-4-4-9H8L5-4Z', '#fff4b0'),
    fill('M-11 8-8-4H5L9 8Z', '#ffd22e'),
  ),
};

export const GOODS = Object.entries(DRAWINGS).map(([name, drawing]) => ({
  name,
  icon: picture('-24 -24 48 48', `<g stroke="${INK}" stroke-width="1.8">${drawing}</g>`),
}));
