import type { Unit, Wedge } from '../../../machines/wheel';
import { fillDisc, paintSquare, withStops } from './canvas';
import type { Brush } from './canvas';
import { HUB_RADIUS, pegBearings } from './view';
import { topValue, wedgeLabel, wedgeStyle } from './wedge-style';

const FACE_SIZE = 1280;

/** Text is set at this size and scaled down, since browsers round very small fonts. */
const FONT_SIZE = 100;
export const LABEL_FONT = `900 ${FONT_SIZE}px Merriweather, Georgia, serif`;

const LABEL_END = 0.915;
const LONGEST_LABEL = 0.56;

/** Letters shrink towards the hub with the wedge, which lets the outer ones be large. */
function paintLabel(brush: Brush, label: string, wedgeAngle: number): void {
  const letters = [...label.toUpperCase()].reverse();
  const sizeAt = (radius: number): number => (radius * wedgeAngle * 0.86) / FONT_SIZE;
  // Each letter takes a share of the radius left, so the shares add up as logarithms.
  const naturalSpan = brush.measureText(letters.join('')).width * sizeAt(1);
  const narrowing = Math.min(0.92, Math.log(LABEL_END / (LABEL_END - LONGEST_LABEL)) / naturalSpan);
  const capHeight = brush.measureText('B').actualBoundingBoxAscent;
  const heightScale = Math.min(1, narrowing * 1.3);

  let radius = LABEL_END;
  for (const letter of letters) {
    const width = brush.measureText(letter).width;
    const inner = radius * Math.exp(-width * sizeAt(1) * narrowing);
    brush.save();
    brush.translate(inner, 0);
    brush.scale((radius - inner) / width, sizeAt((radius + inner) / 2) * heightScale);
    brush.fillText(letter, 0, capHeight / 2);
    brush.restore();
    radius = inner;
  }
}

/** Sequins in a sunflower's pattern, which looks scattered and is the same each time. */
function paintGlitter(brush: Brush, wedgeAngle: number): void {
  const count = 700;
  const colours = ['#fff', '#d98a00', '#fff3b0', '#f0a400', '#fffbe6'];
  for (let index = 0; index < count; index += 1) {
    const distance = Math.sqrt(index / count);
    const bearing = (((index * 0.618034) % 1) - 0.5) * wedgeAngle;
    const [x, y] = [distance * Math.cos(bearing), distance * Math.sin(bearing)];
    const radius = 0.002 + 0.0045 * Math.sin(index * index) ** 2;
    fillDisc(brush, { x, y, radius }, colours[index % colours.length] ?? '#fff');
  }
}

function paintDividers(brush: Brush, wedgeCount: number): void {
  brush.strokeStyle = '#ffe9a8';
  brush.lineWidth = 0.007;
  brush.beginPath();
  for (const bearing of pegBearings(wedgeCount)) {
    brush.moveTo(0, 0);
    brush.lineTo(Math.cos(bearing), Math.sin(bearing));
  }
  brush.stroke();
}

/** The shade that the hub and the rim cast on the face. */
function paintShade(brush: Brush): void {
  const shade = brush.createRadialGradient(0, 0, HUB_RADIUS, 0, 0, 1);
  shade.addColorStop(0, 'rgb(6 8 40 / 60%)');
  shade.addColorStop(0.2, 'rgb(6 8 40 / 0%)');
  shade.addColorStop(0.9, 'rgb(6 8 40 / 0%)');
  shade.addColorStop(1, 'rgb(6 8 40 / 45%)');
  fillDisc(brush, { radius: 1 }, shade);
}

/** The wheel from above at angle 0, with wedge 0 pointing right. Every view of it shows this. */
export function paintFace(
  wedges: readonly Wedge[],
  isHighContrast: boolean,
  unit?: Unit,
): HTMLCanvasElement {
  const wedgeAngle = (2 * Math.PI) / wedges.length;
  const top = topValue(wedges);

  return paintSquare(FACE_SIZE, (brush) => {
    brush.font = LABEL_FONT;
    wedges.forEach((wedge, index) => {
      const isTop = wedge.kind === 'cash' && wedge.value === top && !wedge.prize;
      const { fill, ink } = wedgeStyle(wedge, { index, isTop, isHighContrast });
      brush.save();
      brush.rotate(index * wedgeAngle);
      brush.fillStyle =
        isTop && !isHighContrast
          ? withStops(brush.createLinearGradient(0.3, -0.2, 1, 0.2), [
              fill,
              '#fff6cf',
              fill,
              '#ffeaa0',
              fill,
            ])
          : fill;
      brush.beginPath();
      brush.moveTo(0, 0);
      brush.arc(0, 0, 1, -wedgeAngle / 2, wedgeAngle / 2);
      brush.fill();
      if (isTop && !isHighContrast) {
        paintGlitter(brush, wedgeAngle);
      }
      brush.fillStyle = ink;
      // A halo of the opposite tone holds a label's edge under the sheen and on the glitter.
      brush.shadowColor = ink === '#fff' ? 'rgb(0 0 20 / 70%)' : 'rgb(255 255 255 / 70%)';
      brush.shadowOffsetY = isHighContrast ? 0 : 3;
      paintLabel(brush, wedgeLabel(wedge, unit), wedgeAngle);
      brush.restore();
    });
    paintDividers(brush, wedges.length);
    if (!isHighContrast) {
      paintShade(brush);
    }
  });
}
