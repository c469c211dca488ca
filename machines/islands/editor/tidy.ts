import { dequal } from 'dequal/lite';
import { groundOf, stayingCells } from '../content/ground';
import type { Ground } from '../content/ground';
import { cellBeside, geometryOf } from '../rules/board/geometry';
import type { Cell } from '../rules/board/geometry';
import { AREAS, hexesIn, regionsOf, withArea, withRegions } from './areas';
import { changed, landAt, withRules } from './drawing';
import type { Drawing } from './drawing';
import type { Side } from './sides';
import { fitLandStack, fitStacksToFog } from './stacks';

/** Takes away whatever stood on a hex that can no longer bear it. */
function clearStranded(drawing: Drawing): Drawing {
  const { scenario } = drawing;
  const { robber, pirate, rules } = scenario;
  const ground = groundOf(scenario);
  const { hexAt } = geometryOf(scenario.grid);
  const groundAt = (cell: Cell): Ground | undefined => ground[hexAt(cell)?.id ?? -1];
  const isLand = (cell: Cell): boolean => groundAt(cell) === 'land';
  const mayBeLand = (cell: Cell): boolean => (groundAt(cell) ?? 'sea') !== 'sea';
  const hasDesert = scenario.land.some(({ terrain }) => terrain === 'desert');

  let cleared = changed(drawing, {
    harbours: scenario.harbours.filter(({ hex }) => mayBeLand(hex)),
    islands: scenario.islands
      .map(({ name, hexes }) => ({ name, hexes: hexes.filter(mayBeLand) }))
      .filter(({ hexes }) => hexes.length > 0),
    robber: robber && (robber === 'desert' ? hasDesert : isLand(robber)) ? robber : undefined,
    pirate: pirate && groundAt(pirate) === 'sea' ? pirate : undefined,
  });
  for (const area of AREAS) {
    cleared = withArea(cleared, area, hexesIn(cleared, area).filter(isLand));
  }
  if (rules?.regionBonus) {
    const regions = regionsOf(cleared).map((region) => region.filter(mayBeLand));
    cleared = withRegions(cleared, regions);
  }
  const gifts = rules?.gifts?.filter(({ hex }) => isLand(hex));
  return withRules(cleared, { gifts: gifts?.length ? gifts : undefined });
}

/** Takes away the harbours and gifts that new land has cut off from the sea. */
export function clearInland(drawing: Drawing): Drawing {
  const { harbours, rules } = drawing.scenario;
  const facesOut = ({ hex, edge }: Side): boolean => !landAt(drawing, cellBeside(hex, edge));
  const gifts = rules?.gifts?.filter(facesOut);
  const cleared = changed(drawing, { harbours: harbours.filter(facesOut) });
  return withRules(cleared, { gifts: gifts?.length ? gifts : undefined });
}

/** All that decides what a shuffle deals. */
function shuffleOf({ scenario: { land, pinned, rules }, isAlwaysShuffled }: Drawing): unknown[] {
  return [land, stayingCells(pinned, rules), isAlwaysShuffled];
}

/** Brings the rest of a drawing into line with a change. What the change did not concern is left alone. */
export function tidied(before: Drawing, after: Drawing): Drawing {
  const differs = (key: keyof Drawing['scenario']): boolean =>
    !dequal(before.scenario[key], after.scenario[key]);
  let drawing = (['land', 'sea', 'fog'] as const).some(differs) ? clearStranded(after) : after;
  if (!dequal(shuffleOf(before), shuffleOf(after))) {
    drawing = fitLandStack(drawing);
  }
  if (drawing.doStacksFollowFog && (differs('fog') || !before.doStacksFollowFog)) {
    drawing = fitStacksToFog(drawing);
  }
  return drawing;
}
