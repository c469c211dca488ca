import { createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { flickSpeed, gripAt, shortestTurn, turnBetween } from './flick';
import type { DragSample, Grip } from './flick';

const SPRING_TIME = 380;

type HandEvent = PointerEvent & { currentTarget: HTMLElement };

export interface Drag {
  /** Degrees by which the hand, or the spring after it, holds the wheel off its resting angle. */
  turn: Accessor<number>;
  isHeld: Accessor<boolean>;
  grab(event: HandEvent): void;
  move(event: HandEvent): void;
  release(event: HandEvent): void;
  /** Lets go without a flick. */
  cancel(): void;
  /** Ends the drag at once, and gives the turn that it had reached to the spin that follows. */
  handOver(): number;
}

export function createDrag(options: {
  isMotionReduced: Accessor<boolean>;
  onFlick(speed: number): void;
  onWeakFlick(): void;
}): Drag {
  const [turn, setTurn] = createSignal(0);
  const [hand, setHand] = createSignal<{ id: number; grip: Grip; samples: DragSample[] }>();
  let springFrame = 0;
  onCleanup(() => cancelAnimationFrame(springFrame));

  const gripOf = (event: HandEvent): Grip =>
    gripAt(event, event.currentTarget.getBoundingClientRect());

  function letGo(): void {
    setHand(undefined);
    const from = shortestTurn(turn());
    const startedAt = performance.now();
    const spring = (): void => {
      const progress = options.isMotionReduced()
        ? 1
        : (performance.now() - startedAt) / SPRING_TIME;
      setTurn(from * Math.max(0, 1 - progress) ** 3);
      if (progress < 1) {
        springFrame = requestAnimationFrame(spring);
      }
    };
    springFrame = requestAnimationFrame(spring);
  }

  function move(event: HandEvent): void {
    const held = hand();
    if (held?.id === event.pointerId) {
      const grip = gripOf(event);
      const sample = { time: event.timeStamp, turn: turn() + turnBetween(held.grip, grip) };
      setHand({ ...held, grip, samples: [...held.samples, sample] });
      setTurn(sample.turn);
    }
  }

  return {
    turn,
    isHeld: () => hand() !== undefined,
    grab(event) {
      if (event.button === 0 && !hand()) {
        cancelAnimationFrame(springFrame);
        event.currentTarget.setPointerCapture(event.pointerId);
        const samples = [{ time: event.timeStamp, turn: turn() }];
        setHand({ id: event.pointerId, grip: gripOf(event), samples });
      }
    },
    move,
    release(event) {
      if (hand()?.id === event.pointerId) {
        move(event);
        const speed = flickSpeed(hand()?.samples ?? []);
        // The spring starts either way, so a flick that the game refuses goes back as well.
        letGo();
        if (speed === null) {
          options.onWeakFlick();
        } else {
          options.onFlick(speed);
        }
      }
    },
    cancel() {
      if (hand()) {
        letGo();
      }
    },
    handOver() {
      const reached = turn();
      cancelAnimationFrame(springFrame);
      setHand(undefined);
      setTurn(0);
      return reached;
    },
  };
}
