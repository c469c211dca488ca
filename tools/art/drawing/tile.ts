import { darken, INK, lighten } from './colour';
import { markup, type Drawing, type Point } from './shapes';

function stop(offset: number, colour: string, opacity = 1): string {
  const fade = opacity < 1 ? ` stop-opacity="${opacity}"` : '';
  return `<stop offset="${offset}" stop-color="${colour}"${fade}/>`;
}

/** A gradient's id is its recipe: `s` (shading) or `g` (glow), then the colour. */
function gradient(id: string): string {
  const colour = `#${id.slice(1)}`;
  if (id.startsWith('g')) {
    const fading = stop(0.2, colour, 0.9) + stop(1, colour, 0);
    return `<radialGradient id="${id}">${fading}</radialGradient>`;
  }
  const shading =
    stop(0, lighten(colour, 0.16)) + stop(0.82, colour) + stop(0.84, darken(colour, 0.17));
  return `<radialGradient id="${id}" cx=".36" cy=".34" r=".68">${shading}</radialGradient>`;
}

/** A whole SVG file, a 200-unit square unless told otherwise, with just the gradients that the drawing uses. */
export function tileSvg(drawing: Drawing, [width, height]: Point = [200, 200]): string {
  const body = markup(drawing);
  const ids = new Set(body.match(/(?<=url\(#)\w+/g));
  const pen = `fill="none" stroke="${INK}" stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round"`;
  const definitions = `<defs>${[...ids].map(gradient).join('')}</defs>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ${pen}>${definitions}${body}</svg>\n`;
}
