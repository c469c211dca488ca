import { createRandom } from '../../kit';
import { edgeOf } from '../rules/board/cells';
import { geometryOf } from '../rules/board/geometry';
import { rulesSchema } from '../rules/special/special-rules';
import type { GiftKind, HarbourType } from '../rules/vocabulary';
import { hexesIn, markArea, markRegion, regionsOf } from './areas';
import type { Area } from './areas';
import { cellOf, changed, isAmong, isAt, landAt, withRules } from './drawing';
import type { Drawing } from './drawing';
import { paintGround, setNumber, wantsNumber } from './ground';
import type { Paint } from './ground';
import type { Token } from './mixes';
import { coastOf, isOnEdge } from './sides';
import type { Side } from './sides';
import { tidied } from './tidy';

type EdgeBrush =
  | { readonly kind: 'harbour'; readonly type: HarbourType }
  | { readonly kind: 'gift'; readonly gift: GiftKind };

type HexBrush =
  | { readonly kind: 'ground'; readonly paint: Paint }
  | { readonly kind: 'number'; readonly number: Token }
  | { readonly kind: 'robber' | 'pirate' }
  | { readonly kind: 'area'; readonly area: Area }
  | { readonly kind: 'region'; readonly region: number };

export type Brush = HexBrush | EdgeBrush;

/** One touch of a brush. `at` is the id of a hex or of an edge, whichever the brush works on. */
export interface Dab {
  readonly brush: Brush;
  readonly at: number;
  readonly isErasing: boolean;
  readonly seed: number;
}

export const isEdgeBrush = (brush: Brush): brush is EdgeBrush =>
  brush.kind === 'harbour' || brush.kind === 'gift';

function sidesFor({ scenario }: Drawing, { kind }: EdgeBrush): readonly Side[] {
  return kind === 'harbour' ? scenario.harbours : (scenario.rules?.gifts ?? []);
}

/** A harbour may wait under fog for its coast, and a gift may not. */
function coastFor(drawing: Drawing, { kind }: EdgeBrush): Map<number, Side> {
  const coast = [...coastOf(drawing.scenario)];
  return new Map(coast.filter(([, { hex }]) => kind === 'harbour' || landAt(drawing, hex)));
}

/** Where a brush can be put. Something that is no longer on a coast must still be in reach. */
export function placesFor(drawing: Drawing, brush: Brush): number[] {
  const { scenario } = drawing;
  if (!isEdgeBrush(brush)) {
    return geometryOf(scenario.grid).hexes.map(({ id }) => id);
  }
  const taken = sidesFor(drawing, brush).map(({ hex, edge }) => edgeOf(scenario.grid, hex, edge));
  return [...new Set([...coastFor(drawing, brush).keys(), ...taken])];
}

/** A stroke that begins on the brush's own mark takes such marks away. */
export function wouldErase(drawing: Drawing, brush: Brush, at: number): boolean {
  const { grid, harbours, rules, robber, pirate } = drawing.scenario;
  if (isEdgeBrush(brush)) {
    const isHere = (side: Side): boolean => isOnEdge(grid, side, at);
    const isSame =
      brush.kind === 'harbour'
        ? harbours.find(isHere)?.type === brush.type
        : rules?.gifts?.find(isHere)?.gift === brush.gift;
    return isSame || !coastFor(drawing, brush).has(at);
  }
  const cell = cellOf(grid, at);
  switch (brush.kind) {
    case 'area':
      return isAmong(hexesIn(drawing, brush.area), cell);
    case 'region':
      return isAmong(regionsOf(drawing)[brush.region] ?? [], cell);
    case 'robber':
      return robber === 'desert'
        ? landAt(drawing, cell)?.terrain === 'desert'
        : robber !== undefined && isAt(robber, cell);
    case 'pirate':
      return pirate !== undefined && isAt(pirate, cell);
    default:
      return false;
  }
}

/** Why a brush leaves no mark at a place. */
export function whyNoMark(drawing: Drawing, brush: Brush, at: number): string | undefined {
  if (brush.kind === 'gift') {
    const { rules = {} } = markEdge(drawing, brush, { at, isErasing: false }).scenario;
    return rulesSchema.safeParse(rules).success ? undefined : 'A map can hold no more such gifts.';
  }
  if (isEdgeBrush(brush) || brush.kind === 'ground') {
    return undefined;
  }
  const cell = cellOf(drawing.scenario.grid, at);
  const tile = landAt(drawing, cell);
  const isSea = isAmong(drawing.scenario.sea, cell);
  switch (brush.kind) {
    case 'number':
      return tile && wantsNumber(drawing, tile)
        ? undefined
        : 'A number goes on land that gives cards.';
    case 'pirate':
      return isSea ? undefined : 'The pirate starts at sea.';
    case 'robber':
      return tile ? undefined : 'The robber starts on land.';
    case 'region':
      return isSea ? 'A region is made of land or fog.' : undefined;
    case 'area':
      return tile ? undefined : 'Only land can be marked.';
  }
}

function markEdge(
  drawing: Drawing,
  brush: EdgeBrush,
  { at, isErasing }: Pick<Dab, 'at' | 'isErasing'>,
): Drawing {
  const { grid, harbours, rules } = drawing.scenario;
  const side = isErasing ? undefined : coastFor(drawing, brush).get(at);
  const isElsewhere = (other: Side): boolean => !isOnEdge(grid, other, at);
  if (brush.kind === 'harbour') {
    const added = side ? [{ ...side, type: brush.type }] : [];
    return changed(drawing, { harbours: [...harbours.filter(isElsewhere), ...added] });
  }
  const added = side ? [{ ...side, gift: brush.gift }] : [];
  const gifts = [...(rules?.gifts ?? []).filter(isElsewhere), ...added];
  return withRules(drawing, { gifts: gifts.length > 0 ? gifts : undefined });
}

function markHex(drawing: Drawing, brush: HexBrush, { at, isErasing, seed }: Dab): Drawing {
  const cell = cellOf(drawing.scenario.grid, at);
  switch (brush.kind) {
    case 'ground':
      return paintGround(drawing, cell, brush.paint, createRandom(seed));
    case 'number':
      return setNumber(drawing, cell, brush.number);
    case 'robber': {
      // Said so, it follows the desert through a shuffle.
      const deserts = drawing.scenario.land.filter(({ terrain }) => terrain === 'desert');
      const isTheDesert = deserts.length === 1 && deserts[0] === landAt(drawing, cell);
      const robber = isTheDesert ? 'desert' : cell;
      return changed(drawing, { robber: isErasing ? undefined : robber });
    }
    case 'pirate':
      return changed(drawing, { pirate: isErasing ? undefined : cell });
    case 'region':
      return markRegion(drawing, brush.region, cell, !isErasing);
    case 'area': {
      const marked = markArea(drawing, brush.area, cell, !isErasing);
      const isClosing = brush.area === 'closedLand' && !isErasing;
      return isClosing ? setNumber(marked, cell, undefined) : marked;
    }
  }
}

export function dab(drawing: Drawing, touch: Dab): Drawing {
  const { brush, at } = touch;
  if (whyNoMark(drawing, brush, at) !== undefined) {
    return drawing;
  }
  const marked = isEdgeBrush(brush)
    ? markEdge(drawing, brush, touch)
    : markHex(drawing, brush, touch);
  return tidied(drawing, marked);
}
