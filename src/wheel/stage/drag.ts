import { createMemo, createSignal } from 'solid-js';
import type { Accessor } from 'solid-js';
import { fromPromise } from 'xstate';
import { flickMachine } from '../../../machines/wheel';
import { useFlow } from '../../app/hosting/flows';
import { flickSpeed, pointAt, shortestTurn, turnBetween } from './flick';
import type { DragSample, WheelPoint } from './flick';

const SPRING_TIME = 380;

type WheelPointerEvent = PointerEvent & { currentTarget: HTMLElement };

export interface Drag {
  /** Degrees by which the hand, or the spring after it, holds the wheel off its resting angle. */
  turn: Accessor<number>;
  isHeld: Accessor<boolean>;
  grab(event: WheelPointerEvent): void;
  move(event: WheelPointerEvent): void;
  release(event: WheelPointerEvent): void;
  /** Lets go without a flick. */
  cancel(): void;
  /** Ends the drag at once, and gives the turn that it had reached to the spin that follows. */
  handOver(): number;
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

const pointOf = (event: WheelPointerEvent): WheelPoint =>
  pointAt(event, event.currentTarget.getBoundingClientRect());

/** Runs the flick's chart, and measures the drag for it. */
export function useDrag(
  isMotionReduced: Accessor<boolean>,
  onFlick: (speed: number) => void,
): Drag {
  const [turn, setTurn] = createSignal(0);
  let lastPoint: WheelPoint = { x: 0, y: 0 };
  let samples: DragSample[] = [];

  async function springBack(signal: AbortSignal): Promise<undefined> {
    const from = shortestTurn(turn());
    const startedAt = await nextFrame();
    for (let now = startedAt; !signal.aborted && turn() !== 0; now = await nextFrame()) {
      const progress = isMotionReduced() ? 1 : (now - startedAt) / SPRING_TIME;
      setTurn(from * Math.max(0, 1 - progress) ** 3);
    }
  }

  const { snapshot, send, actor } = useFlow(
    flickMachine.provide({ actors: { spring: fromPromise(({ signal }) => springBack(signal)) } }),
  );
  actor.on('flicked', ({ speed }) => onFlick(speed));
  const isHeld = createMemo(() => snapshot().matches('held'));

  function move(event: WheelPointerEvent): void {
    if (event.pointerId === snapshot().context.pointerId) {
      const point = pointOf(event);
      setTurn(turn() + turnBetween(lastPoint, point));
      lastPoint = point;
      samples.push({ time: event.timeStamp, turn: turn() });
    }
  }

  return {
    turn,
    isHeld,
    grab(event) {
      if (event.button === 0 && !isHeld()) {
        event.currentTarget.setPointerCapture(event.pointerId);
        lastPoint = pointOf(event);
        samples = [{ time: event.timeStamp, turn: turn() }];
        send({ type: 'GRAB', pointerId: event.pointerId });
      }
    },
    move,
    release(event) {
      move(event);
      // A drag that is no flick asks for a spin with no speed, and the rules say why that will not do.
      send({ type: 'RELEASE', pointerId: event.pointerId, speed: flickSpeed(samples) ?? 0 });
    },
    cancel: () => send({ type: 'CANCEL' }),
    handOver() {
      const reached = turn();
      send({ type: 'SPIN_STARTED' });
      setTurn(0);
      return reached;
    },
  };
}
