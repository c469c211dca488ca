/*
 * A matcap is an image of a lit ball, in which a surface looks up its colour by the way it faces.
 * It gives metal and gloss for one texture read a pixel, which software WebGL can afford.
 */
import { fillDisc, paintSquare, withStops } from './canvas';
import type { Brush } from './canvas';

const SIZE = 128;

function addLamp(brush: Brush, x: number, y: number, radius: number): void {
  const glow = brush.createRadialGradient(x, y, 0, x, y, radius);
  fillDisc(brush, { x, y, radius }, withStops(glow, ['#fffdf2', '#fff8dca0', '#fff8dc00']));
}

export function paintGoldBall(): HTMLCanvasElement {
  return paintSquare(SIZE, (brush) => {
    const bands = [
      '#8a5810',
      '#fff3c4',
      '#f5c243',
      '#6b3f08',
      '#e8ae32',
      '#ffe08a',
      '#7a4a0a',
      '#3a2104',
    ];
    brush.fillStyle = withStops(brush.createLinearGradient(-0.25, -1, 0.25, 1), bands);
    brush.fillRect(-1, -1, 2, 2);
    addLamp(brush, -0.42, -0.42, 0.36);
    addLamp(brush, 0.55, -0.25, 0.26);
  });
}

/** Grey, to be tinted by a material's colour. */
export function paintGlossBall(): HTMLCanvasElement {
  return paintSquare(SIZE, (brush) => {
    const shades = ['#fff', '#fff', '#e6e2e4', '#8a86a0'];
    brush.fillStyle = withStops(brush.createRadialGradient(-0.2, -0.5, 0, -0.2, -0.3, 1.6), shades);
    brush.fillRect(-1, -1, 2, 2);
  });
}
