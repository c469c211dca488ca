const SMALLEST_TEXT = 12;

/** How much larger a text must be drawn to be read, where a unit of the art takes `scale` pixels. */
export function growthFor(fontSize: number, scale = 1): number {
  return Math.max(1, SMALLEST_TEXT / (fontSize * scale));
}
