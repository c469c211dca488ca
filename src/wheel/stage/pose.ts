import { createComputed, createEffect, createMemo, createSignal, on } from 'solid-js';
import type { Accessor } from 'solid-js';
import { angleAt, wedgeAt } from '../../../machines/wheel';
import type { Spin, Wedge } from '../../../machines/wheel';
import type { Drag } from './drag';
import { chaseAt, deflectionAt, spinAsShown, sweepAt } from './motion';
import type { Pose } from './view';

export interface WheelMotion {
  wedges: readonly Wedge[];
  /** The resting angle, shown while there is no spin. */
  angle: number;
  spin: Spin | null;
  /** How much of the spin's time has passed, from 0 to 1. */
  progress: number;
  isMotionReduced: boolean;
  /** A peg has passed the pointer. */
  onPeg(): void;
}

function isSamePose(one: Pose, other: Pose): boolean {
  return (
    one.angle === other.angle &&
    one.deflection === other.deflection &&
    one.sweep === other.sweep &&
    one.chase === other.chase &&
    one.litWedge === other.litWedge
  );
}

/** What to draw. It changes only when something moves, so a wheel at rest costs nothing. */
export function createPose(motion: WheelMotion, drag: Drag): Accessor<Pose> {
  const spin = createMemo(() => motion.spin, null, {
    equals: (one, other) => one?.from === other?.from && one?.to === other?.to,
  });
  const [draggedTurn, setDraggedTurn] = createSignal(0);
  createComputed(on(spin, (current) => setDraggedTurn(current ? drag.handOver() : 0)));

  const isSpinning = (): boolean => spin() !== null && motion.progress < 1;

  const angle = createMemo(() => {
    const current = spin();
    const undragged = current
      ? angleAt(spinAsShown(current, draggedTurn(), motion.isMotionReduced), motion.progress)
      : motion.angle;
    return undragged + drag.turn();
  });
  const direction = createMemo(on(angle, (now, before) => (now < (before ?? now) ? -1 : 1)));

  const wedge = createMemo(() => wedgeAt(angle(), motion.wedges.length));
  const soundPeg = (): void => {
    if (isSpinning() || drag.isHeld()) {
      motion.onPeg();
    }
  };
  createEffect(on(wedge, soundPeg, { defer: true }));

  const poseNow = (): Pose => ({
    angle: angle(),
    deflection: deflectionAt(angle(), direction(), motion.wedges.length),
    sweep: isSpinning() && !motion.isMotionReduced ? sweepAt(motion.progress) : 0,
    chase: isSpinning() && !motion.isMotionReduced ? chaseAt(spin(), motion.progress) : null,
    litWedge: spin() !== null && !isSpinning() && !drag.isHeld() ? wedge() : null,
  });
  const pose = createMemo(poseNow, undefined, { equals: isSamePose });
  return pose;
}
