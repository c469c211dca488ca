/*
 * Angles are in degrees and speeds in degrees a second, both clockwise. At angle 0 the pointer is
 * in the middle of wedge 0, and the wedges follow it clockwise.
 *
 * Saved records replay through `spinWheel`, so it keeps to arithmetic that every JavaScript engine
 * rounds alike: no `Math.pow`, `Math.exp` or trigonometry.
 */
import type { Random } from '../../kit';

export const FULL_TURN = 360;

/** Limits on a speed's size. Its sign is the direction. */
export const MIN_SPIN_SPEED = 200;
export const MAX_SPIN_SPEED = 720;

const BUTTON_SPEEDS = { min: 380, max: 540 };

/** The speed that the wheel loses each second. */
const FRICTION = 160;

/** How far from a wedge's middle the pointer may rest, in wedges. The pegs are at 0.5. */
const REST_REACH = 0.34;

/** The wheel creeps over its last pegs, so a spin lasts this much longer than friction says. */
const CREEP = 1.25;

export interface Spin {
  from: number;
  /** Counted on from `from`, whole turns included. */
  to: number;
  /** The index of the wedge that ends under the pointer. */
  wedge: number;
  /** Milliseconds at normal pace. */
  duration: number;
}

function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** The force of a spin made with the button, or by a bot. */
export function buttonSpeed(random: Random): number {
  return random.int(BUTTON_SPEEDS.min, BUTTON_SPEEDS.max);
}

/**
 * The wheel coasts as far as speed and friction take it, and then on by a jitter of up to one turn.
 * The jitter is drawn as the place where it ends, which makes the wedges exactly equally likely.
 */
export function spinWheel(from: number, speed: number, wedgeCount: number, random: Random): Spin {
  const direction = speed < 0 ? -1 : 1;
  const force = Math.min(Math.max(Math.abs(speed), MIN_SPIN_SPEED), MAX_SPIN_SPEED);
  const coast = (force * force) / (2 * FRICTION);

  const wedge = random.int(0, wedgeCount - 1);
  const offCentre = (2 * random.float() - 1) * REST_REACH;
  const rest = (-(wedge + offCentre) * FULL_TURN) / wedgeCount;
  const travel = coast + wrap(direction * (rest - from) - coast, FULL_TURN);

  const seconds = CREEP * Math.sqrt((2 * travel) / FRICTION);
  return { from, to: from + direction * travel, wedge, duration: Math.round(seconds * 1000) };
}

/** The angle when `progress`, from 0 to 1, of the spin's time has passed. */
export function angleAt(spin: Spin, progress: number): number {
  const timeLeft = 1 - Math.min(Math.max(progress, 0), 1);
  const travelLeft = (timeLeft * timeLeft * (1 + timeLeft)) / 2;
  return spin.to - (spin.to - spin.from) * travelLeft;
}

/** The index of the wedge under the pointer. */
export function wedgeAt(angle: number, wedgeCount: number): number {
  return wrap(Math.round((-angle * wedgeCount) / FULL_TURN), wedgeCount);
}
