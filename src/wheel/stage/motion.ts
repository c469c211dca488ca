import { FULL_TURN } from '../../../machines/wheel';
import type { Spin } from '../../../machines/wheel';

const MAX_DEFLECTION = 26;

/** A peg touches the pointer from this far away, in wedges. The rules rest it farther off. */
const PEG_REACH = 0.15;

/** The least that a spin is seen to turn, in degrees. */
const SHORTEST_TRAVEL = 60;

/**
 * The spin as it is shown: it starts where the hand left the wheel and ends where the rules say.
 * Whole turns are added so that it never runs backwards, and left out under reduced motion.
 */
export function spinAsShown(spin: Spin, draggedTurn: number, isMotionReduced: boolean): Spin {
  const direction = Math.sign(spin.to - spin.from);
  const ruled = Math.abs(spin.to - spin.from);
  const left = ruled - direction * draggedTurn;
  const least = isMotionReduced ? 0 : Math.max(SHORTEST_TRAVEL, ruled - FULL_TURN / 2);
  const travel = left - FULL_TURN * Math.floor((left - least) / FULL_TURN);
  return { ...spin, from: spin.to - direction * travel };
}

/** How far the pegs bend the pointer, in degrees, when the wheel turns in `direction` (±1). */
export function deflectionAt(angle: number, direction: number, wedgeCount: number): number {
  const wedgesTurned = (direction * angle * wedgeCount) / FULL_TURN;
  const pastPeg = wedgesTurned - Math.floor(wedgesTurned) - 0.5;
  return direction * MAX_DEFLECTION * Math.max(0, 1 - Math.abs(pastPeg) / PEG_REACH);
}

/** The camera leaves home and is back by the end of the spin, with no jolt at either end. */
export function sweepAt(progress: number): number {
  return Math.sin(Math.PI * progress) ** 2;
}

/** Each bulb lights on every third step, so it flashes under three times a second at normal pace. */
const CHASE_STEP_TIME = 140;

/** The bulbs run the way that the wheel does. */
export function chaseAt(spin: Spin | null, progress: number): number | null {
  return (
    spin &&
    Math.sign(spin.to - spin.from) * Math.floor((progress * spin.duration) / CHASE_STEP_TIME)
  );
}
