/* The brushes on offer, with their names, their keys, and what each says that it does. */
import { giftName, HARBOUR_TYPES, RESOURCES, TOKENS } from '../../../machines/islands';
import type { Area, Brush, HarbourType, Paint } from '../../../machines/islands';
import { capitalised } from '../../../machines/kit';

const PAINTS: readonly Paint[] = ['land', 'sea', 'fog', 'gold', 'desert', ...RESOURCES];

export const GROUND_BRUSHES = PAINTS.map((paint): Brush => ({ kind: 'ground', paint }));
export const NUMBER_BRUSHES = TOKENS.map((number): Brush => ({ kind: 'number', number }));
export const ITEM_BRUSHES: readonly Brush[] = [
  ...HARBOUR_TYPES.map((type): Brush => ({ kind: 'harbour', type })),
  { kind: 'robber' },
  { kind: 'pirate' },
];
export const GIFT_BRUSHES = (['point', 'card', ...HARBOUR_TYPES] as const).map((gift): Brush => ({
  kind: 'gift',
  gift,
}));

const PAINT_KEYS: Record<Paint, string> = {
  land: 'l',
  sea: 's',
  fog: 'f',
  gold: 'g',
  desert: 'd',
  wood: 'w',
  brick: 'b',
  sheep: 'p',
  wheat: 'h',
  ore: 'o',
};
const NUMBER_KEYS: Partial<Record<number, string>> = { 10: '0', 11: '-', 12: '=' };

/** The key that takes up a brush while the map has the focus. */
export function keyFor(brush: Brush): string | undefined {
  if (brush.kind === 'number') {
    return NUMBER_KEYS[brush.number] ?? String(brush.number);
  }
  return brush.kind === 'ground' ? PAINT_KEYS[brush.paint] : undefined;
}

export const brushForKey = (key: string): Brush | undefined =>
  [...GROUND_BRUSHES, ...NUMBER_BRUSHES].find((brush) => keyFor(brush) === key.toLowerCase());

const AREA_NAMES: Record<Area, string> = {
  openingArea: 'Opening area',
  closedLand: 'Closed land',
  pinned: 'Pinned hexes',
};

const AREA_HINTS: Record<Area, string> = {
  openingArea: 'Mark the land where players may open.',
  closedLand: 'Mark land without numbers, settlers or robber.',
  pinned: 'Mark the hexes that a shuffle leaves alone.',
};

const harbourName = (type: HarbourType): string =>
  type === '3:1' ? '3:1 harbour' : `2:1 ${type} harbour`;

export function brushName(brush: Brush): string {
  switch (brush.kind) {
    case 'ground':
      return brush.paint === 'land' ? 'Random land' : capitalised(brush.paint);
    case 'number':
      return `Number ${brush.number}`;
    case 'harbour':
      return harbourName(brush.type);
    case 'gift':
      return `Gift of ${giftName(brush.gift)}`;
    case 'area':
      return AREA_NAMES[brush.area];
    case 'region':
      return `Region ${brush.region + 1}`;
    default:
      return capitalised(brush.kind);
  }
}

/** The one word under a brush's picture. */
export function captionOf(brush: Brush): string {
  if (brush.kind === 'harbour' || brush.kind === 'gift') {
    const what = brush.kind === 'harbour' ? brush.type : brush.gift;
    return capitalised(what);
  }
  return brush.kind === 'ground' && brush.paint === 'land' ? 'Random' : brushName(brush);
}

const AGAIN = 'Pick a mark again to take it away.';

export function instructionFor(brush: Brush): string {
  const name = brushName(brush).toLowerCase();
  switch (brush.kind) {
    case 'ground':
      return `Drag over the map to paint ${name}.`;
    case 'number':
      return `Pick a land hex for the ${name}.`;
    case 'harbour':
    case 'gift':
      return `Pick a dotted coast for the ${name}, or one to remove.`;
    case 'area':
      return `${AREA_HINTS[brush.area]} ${AGAIN}`;
    case 'region':
      return `Mark the hexes of ${name}. ${AGAIN}`;
    default:
      return `Pick the hex where the ${name} starts, or the ${name} to remove it.`;
  }
}
