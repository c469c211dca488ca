import { INK } from './colour';

/** SVG markup, or a list of it painted first to last. */
export type Drawing = string | readonly Drawing[];
export type Point = readonly [x: number, y: number];
export type Placement = readonly [x: number, y: number, scale?: number, degrees?: number];

export function markup(drawing: Drawing): string {
  return typeof drawing === 'string' ? drawing : drawing.map(markup).join('');
}

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Path data for an ellipse. */
export function oval(x: number, y: number, across: number, down = across): string {
  const arc = `a${round(across)} ${round(down)} 0 1 0`;
  const width = round(across) * 2;
  return `M${round(x - across)} ${round(y)}${arc} ${width} 0${arc} ${-width} 0z`;
}

/** Path data for a ring of outward bumps: curls, clouds, foam. */
export function puff(x: number, y: number, across: number, down: number, bumps: number): string {
  const radius = round(((across + down) * 1.75) / bumps);
  const corners = Array.from({ length: bumps + 1 }, (_, index) => {
    const angle = (index / bumps) * Math.PI * 2;
    return `${round(x + Math.sin(angle) * across)} ${round(y - Math.cos(angle) * down)}`;
  });
  return `M${corners.join(`A${radius} ${radius} 0 0 1 `)}z`;
}

/** An outlined shape, lit from the top left. */
export function solid(path: string, colour: string): string {
  return `<path d="${path}" fill="url(#s${colour.slice(1)})"/>`;
}

/** An outlined shape of one even colour. */
export function plain(path: string, colour: string): string {
  return `<path d="${path}" fill="${colour}"/>`;
}

/** A shape with no outline: scenery, patterns, highlights. */
export function flat(path: string, colour: string, opacity = 1): string {
  const fade = opacity < 1 ? ` opacity="${opacity}"` : '';
  return `<path d="${path}" fill="${colour}" stroke="none"${fade}/>`;
}

export function line(path: string, colour = INK, width = 1.6): string {
  return `<path d="${path}" stroke="${colour}" stroke-width="${round(width)}"/>`;
}

/** A thick outlined stroke: a handle, a tail, a leg. */
export function tube(path: string, colour: string, width: number): string {
  return line(path, INK, width + 3.6) + line(path, colour, width);
}

export function glow(x: number, y: number, radius: number, colour: string): string {
  return flat(oval(x, y, radius), `url(#g${colour.slice(1)})`);
}

export function place([x, y, scale = 1, degrees = 0]: Placement, ...parts: Drawing[]): string {
  const rotation = degrees === 0 ? '' : ` rotate(${round(degrees)})`;
  const scaling = scale === 1 ? '' : ` scale(${scale})`;
  const transform = `translate(${round(x)} ${round(y)})${rotation}${scaling}`;
  return `<g transform="${transform}">${markup(parts)}</g>`;
}

export function flip(...parts: Drawing[]): string {
  return `<g transform="scale(-1 1)">${markup(parts)}</g>`;
}

/** The parts together with their reflection in x = 0. */
export function mirrored(...parts: Drawing[]): string {
  return markup(parts) + flip(parts);
}

/** Path data repeated at even steps, for a motif written in relative commands. */
export function row([x, y]: Point, step: number, count: number, motif: string): string {
  return Array.from({ length: count }, (_, index) => `M${x + index * step} ${y}${motif}`).join('');
}

export function sparkles(colour: string, ...spots: Placement[]): string {
  const stars = spots.map(([x, y, size = 6]) => {
    const waist = `Q${x} ${y} `;
    const tips = [`${x + size} ${y}`, `${x} ${y + size}`, `${x - size} ${y}`, `${x} ${y - size}`];
    return `M${x} ${y - size}${waist}${tips.join(waist)}z`;
  });
  return flat(stars.join(''), colour);
}
