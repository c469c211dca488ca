/** The few strokes that every island picture is made of. Light falls from the upper left. */

export type Spot = [x: number, y: number, scale?: number];

/** A thing that stands on the ground, drawn with its foot at the origin. */
export interface Sprite {
  id: string;
  body: string;
}

export interface Standing {
  sprite: Sprite;
  spot: Spot;
}

/** The ground is apart from what stands on it, so that the cover can tilt one and not the other. */
export interface Landscape {
  ground: string;
  standing: Standing[];
}

export const round = (value: number): number => Math.round(value * 100) / 100;

/** A repeatable number from -1 to 1, so that redrawing changes no file. */
export function wobble(seed: number): number {
  const noise = Math.sin(seed * 12.9898 + 4.1) * 43758.5453;
  return round(2 * (noise - Math.floor(noise)) - 1);
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const fill = (path: string, colour: string, opacity = 1): string =>
  `<path d="${path}" fill="${colour}"${opacity < 1 ? ` fill-opacity="${opacity}"` : ''}/>`;

export const line = (path: string, colour: string, width: number, extra = ''): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" ${extra}/>`;

export const inked = (path: string, colour: string, ink: string, width = 1.2): string =>
  `<path d="${path}" fill="${colour}" stroke="${ink}" stroke-width="${width}"/>`;

export function oval(x: number, y: number, across: number, down = across): string {
  const arc = `a${round(across)} ${round(down)} 0 1 0`;
  return `M${round(x - across)} ${round(y)}${arc} ${round(2 * across)} 0${arc} ${round(-2 * across)} 0Z`;
}

export const shadow = (reach: number): string =>
  fill(oval(reach * 0.3, 0.5, reach, reach * 0.3), '#14100c', 0.27);

export const group = (transform: string, ...parts: string[]): string =>
  `<g transform="${transform}">${parts.join('')}</g>`;

export const sprite = (id: string, ...parts: string[]): Sprite => ({ id, body: parts.join('') });

export const stand = (thing: Sprite, ...spots: Spot[]): Standing[] =>
  spots.map((spot) => ({ sprite: thing, spot }));

function stops(colours: string[]): string {
  return colours
    .map(
      (colour, at) => `<stop offset="${round(at / (colours.length - 1))}" stop-color="${colour}"/>`,
    )
    .join('');
}

/** A shape that fades from its top to its bottom. */
export function faded(path: string, ...colours: string[]): string {
  const id = `down${colours.join('').replaceAll('#', '')}`;
  return `<linearGradient id="${id}" x2=".15" y2="1">${stops(colours)}</linearGradient>${fill(path, `url(#${id})`)}`;
}

/** A shape that fades from its middle to its rim. */
export function glowing(path: string, ...colours: string[]): string {
  const id = `out${colours.join('').replaceAll('#', '')}`;
  return `<radialGradient id="${id}">${stops(colours)}</radialGradient>${fill(path, `url(#${id})`)}`;
}

export function hexagon(radius: number): string {
  const corners = times(6, (corner) => {
    const turn = (corner * Math.PI) / 3;
    return `${round(radius * Math.cos(turn))} ${round(radius * Math.sin(turn))}`;
  });
  return `M${corners.join(' ')}Z`;
}

const isInHexagon = ([x, y]: Spot, radius: number): boolean =>
  Math.abs(y) < radius * 0.866 && Math.abs(x) + Math.abs(y) * 0.577 < radius;

/** Loosely even spots over a hex, about `gap` apart. */
export function scatter(gap: number, seed: number, radius = 88): Spot[] {
  const across = Math.ceil(200 / gap);
  return times(across * across, (index): Spot => {
    const row = Math.floor(index / across);
    const nudge = (salt: number): number => wobble(index * 3 + seed * 101 + salt);
    return [
      round(((index % across) + (row % 2) / 2 + nudge(0) * 0.25) * gap - 100),
      round((row * 0.9 + nudge(1) * 0.2) * gap - 82),
      round(1 + nudge(2) * 0.16),
    ];
  }).filter((spot) => isInHexagon(spot, radius));
}

/** Sprites from the back to the front, each defined once. */
export function drawStanding(standing: Standing[]): string {
  const sprites = [...new Set(standing.map((each) => each.sprite))];
  const definitions = sprites.map(({ id, body }) => `<g id="${id}">${body}</g>`);
  const uses = standing
    .toSorted((one, other) => one.spot[1] - other.spot[1])
    .map(
      ({ sprite: { id }, spot: [x, y, scale = 1] }) =>
        `<use href="#${id}" transform="translate(${round(x)} ${round(y)}) scale(${round(scale)})"/>`,
    );
  return `<defs>${definitions.join('')}</defs>${uses.join('')}`;
}

/** Shapes bring their own gradients and clips; a picture needs only the first of each. */
function withoutRepeats(content: string): string {
  const seen = new Set<string>();
  return content.replace(/<(\w+Gradient|clipPath) id="([^"]+)".*?<\/\1>/g, (definition, _, id) => {
    const isRepeat = seen.has(id);
    seen.add(id);
    return isRepeat ? '' : definition;
  });
}

export const picture = (viewBox: string, ...parts: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" stroke-linejoin="round" stroke-linecap="round">${withoutRepeats(parts.join(''))}</svg>\n`;
