export const INK = '#21122e';
export const WHITE = '#fffaf0';
export const GOLD = '#ffc53d';
export const WOOD = '#a8672f';

/** Blends two `#rrggbb` colours: 0 gives the first and 1 the second. */
export function mix(from: string, to: string, amount: number): string {
  const channels = [1, 3, 5].map((offset) => {
    const start = parseInt(from.slice(offset, offset + 2), 16);
    const end = parseInt(to.slice(offset, offset + 2), 16);
    return Math.round(start + (end - start) * amount);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Shadows lean to violet, since black turns warm colours muddy. */
export function darken(colour: string, amount = 0.25): string {
  return mix(colour, '#2a0c42', amount);
}

export function lighten(colour: string, amount = 0.25): string {
  return mix(colour, WHITE, amount);
}
