import { onCleanup, onMount } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './Confetti.module.css';

/** Throws confetti over its positioned parent, once. Do not render it under reduced motion. */
export function Confetti(props: { readonly colours: readonly string[] }): JSX.Element {
  let canvas: HTMLCanvasElement | undefined;
  let stop: (() => void) | undefined;

  onMount(async () => {
    const colors = [...props.colours];
    const { default: confetti } = await import('canvas-confetti');
    if (canvas?.isConnected) {
      const burst = confetti.create(canvas, { resize: true });
      const shot = { colors, particleCount: 90, spread: 70, startVelocity: 60 };
      void burst({ ...shot, angle: 60, origin: { x: 0, y: 0.85 } });
      void burst({ ...shot, angle: 120, origin: { x: 1, y: 0.85 } });
      stop = burst.reset;
    }
  });
  onCleanup(() => stop?.());

  return (
    <canvas ref={(element) => (canvas = element)} class={styles.confetti} aria-hidden="true" />
  );
}
