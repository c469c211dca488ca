/*
 * The studio's light on the wheel, for both renderers. It stays put while the wheel turns under it.
 * Bearings are in radians clockwise from the pointer.
 */

/** The bulbs are wired in this many circuits, which take turns in a chase. */
export const BULB_CIRCUITS = 3;
export const BULB_COUNT = 36;

/** What falls on all wedges but the one that has come up, and the line round that one. */
export const SPOTLIGHT = { shade: '#050c50', opacity: 0.42, edge: '#fffbe6', edgeWidth: 0.014 };

export function bulbColour(index: number, chase: number | null): string {
  if (chase === null) {
    return '#ffeeb8';
  }
  return (index - chase) % BULB_CIRCUITS === 0 ? '#fff' : '#b06a14';
}

/** Polished metal mirrors lamps and the dark between them: from 0, the dark, to 1, a lamp. */
export function glintAt(bearing: number): number {
  return 0.5 + 0.32 * Math.cos(4 * bearing - 2.9) + 0.18 * Math.cos(9 * bearing + 0.6);
}

/** Two fans of light on the lacquer, from 0 to 1. They miss the wedge under the pointer. */
export function sheenAt(bearing: number): number {
  return Math.cos(bearing - 1.05) ** 16;
}
