export type Brush = CanvasRenderingContext2D;

/** A new square canvas, painted in units where its middle is 0 and its edges are at ±1. */
export function paintSquare(size: number, paint: (brush: Brush) => void): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = size;
  canvas.height = size;
  const brush = canvas.getContext('2d');
  if (brush) {
    brush.setTransform(size / 2, 0, 0, size / 2, size / 2, size / 2);
    paint(brush);
  }
  return canvas;
}

/** Gives a gradient these colours, evenly spaced. */
export function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export function fillDisc(
  brush: Brush,
  disc: { x?: number; y?: number; radius: number },
  fill: string | CanvasGradient,
): void {
  brush.fillStyle = fill;
  brush.beginPath();
  brush.arc(disc.x ?? 0, disc.y ?? 0, disc.radius, 0, 2 * Math.PI);
  brush.fill();
}
