import { FULL_TURN, MAX_SPIN_SPEED, MIN_SPIN_SPEED } from '../../../machines/wheel';
import { HUB_RADIUS, SQUASH, VIEW } from './view';

/** Only the end of a drag counts, in milliseconds: to stop before letting go is no flick. */
const FLICK_WINDOW = 120;

/** A slip of the finger during a click is fast, but short. In degrees. */
const SHORTEST_FLICK = 8;

/** A hand on the wheel, in wheel radii from its middle, as seen from above. */
export interface WheelPoint {
  x: number;
  y: number;
}

/** How far a drag had turned the wheel at a time. */
export interface DragSample {
  time: number;
  turn: number;
}

export function pointAt(
  point: { clientX: number; clientY: number },
  box: { left: number; top: number; width: number },
): WheelPoint {
  const scale = VIEW.width / box.width;
  return {
    x: (point.clientX - box.left) * scale - VIEW.centreX,
    y: ((point.clientY - box.top) * scale - VIEW.centreY) / SQUASH,
  };
}

/** The same turn by the shortest way round, from -180 to 180 degrees. */
export function shortestTurn(degrees: number): number {
  return degrees - FULL_TURN * Math.round(degrees / FULL_TURN);
}

/** Degrees clockwise that a hand turns the wheel. On the hub it has no leverage. */
export function turnBetween(from: WheelPoint, to: WheelPoint): number {
  if (Math.min(Math.hypot(from.x, from.y), Math.hypot(to.x, to.y)) < HUB_RADIUS / 2) {
    return 0;
  }
  const radians = Math.atan2(to.y, to.x) - Math.atan2(from.y, from.x);
  return shortestTurn((radians * 180) / Math.PI);
}

/** The signed speed of a drag whose last sample is its release, or null if it is too weak to spin. */
export function flickSpeed(samples: readonly DragSample[]): number | null {
  const release = samples.at(-1);
  if (!release) {
    return null;
  }
  // A slow device sends few samples, so the stretch begins at the last one before the window.
  const start = samples.findLast(({ time }) => release.time - time >= FLICK_WINDOW) ?? samples[0];
  if (!start || release.time <= start.time) {
    return null;
  }
  const turn = release.turn - start.turn;
  const speed = Math.round((Math.abs(turn) * 1000) / (release.time - start.time));
  if (Math.abs(turn) < SHORTEST_FLICK || speed < MIN_SPIN_SPEED) {
    return null;
  }
  return Math.sign(turn) * Math.min(speed, MAX_SPIN_SPEED);
}
