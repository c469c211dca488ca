/*
 * What the 3D and the 2D wheel have in common, so that one can take over from the other in
 * mid-spin and one gesture fits both. Lengths are in radii of the wheel's face.
 */

/** The drawing's size, and where the wheel's middle is in it. */
export const VIEW = { width: 2.6, height: 1.82, centreX: 1.25, centreY: 0.78 };

/** The wheel lies tilted away from the viewer: a circle on it is this much as high as wide. */
export const SQUASH = 0.68;

export const HUB_RADIUS = 0.27;
export const PEG_RADIUS = 0.965;
export const RIM_RADIUS = 1.08;

/** The pointer is on the right, where a label reads level. It swings about `pivot`. */
export const POINTER = { pivot: 1.17, length: 0.245, halfWidth: 0.068 };

export interface Pose {
  /** Degrees clockwise, as in the rules. */
  angle: number;
  /** How far a peg has pushed the pointer's tip towards the viewer, in degrees. */
  deflection: number;
  /** From 0, with the camera at home, to 1 at the far end of its sweep. */
  sweep: number;
  /** How many steps the bulbs have chased. Without a chase, all of them shine. */
  chase: number | null;
  /** The wedge that a spin has just stopped on. */
  litWedge: number | null;
}

export interface WheelLook {
  /** The wedges and their labels, painted at angle 0. */
  face: HTMLCanvasElement;
  wedgeCount: number;
  /** High contrast does without the sheen. */
  isGlossy: boolean;
}

export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** Where the pegs stand, in radians clockwise from the pointer, at angle 0. */
export function pegBearings(wedgeCount: number): number[] {
  return Array.from(
    { length: wedgeCount },
    (_, index) => ((index + 0.5) * 2 * Math.PI) / wedgeCount,
  );
}
