/** From the centre of a flat-topped hex to a corner. All the art is drawn to this scale. */
export const HEX_RADIUS = 100;

/** The `points` of a flat-topped hexagon about the origin. */
export function hexagonPoints(radius: number = HEX_RADIUS): string {
  return [0, 1, 2, 3, 4, 5]
    .map((corner) => (corner * Math.PI) / 3)
    .map(
      (turn) => `${(radius * Math.cos(turn)).toFixed(1)},${(radius * Math.sin(turn)).toFixed(1)}`,
    )
    .join(' ');
}
