import { applyChange, blankDrawing, dab, drawingOf, sampleSetup } from '../../../machines/islands';
import type { Brush, Drawing } from '../../../machines/islands';

export const RANDOM_LAND: Brush = { kind: 'ground', paint: 'land' };

function painted(drawing: Drawing, brush: Brush, hexes: readonly number[]): Drawing {
  return hexes.reduce((last, at) => dab(last, { brush, at, isErasing: false, seed: at }), drawing);
}

const island = painted(blankDrawing(), RANDOM_LAND, [5, 6, 10, 11, 12, 13, 16, 17, 18, 19, 24, 25]);

/** Too small, and without numbers. */
export const BEGUN = painted(island, { kind: 'ground', paint: 'fog' }, [34, 35, 40, 41, 42, 46]);

const numbered = applyChange(BEGUN, { set: 'numbers' }, 1);
const pinned = painted(numbered, { kind: 'area', area: 'pinned' }, [11]);
export const WITH_RULES = painted(pinned, { kind: 'region', region: 0 }, [34, 35, 41]);

export const FINISHED = drawingOf(sampleSetup.scenario);
