import type { JSX } from 'solid-js';
import styles from './art.module.css';

export interface IconProps {
  class?: string;
  /** Any CSS length, or pixels. One em if left out. */
  size?: string | number;
}

/** A decorative inline picture that shows `reach` units on each side of the origin. */
export function IconFrame(
  props: IconProps & { reach: number; children: JSX.Element },
): JSX.Element {
  return (
    <svg
      class={`${styles.icon} ${props.class ?? ''}`}
      width={props.size ?? '1em'}
      height={props.size ?? '1em'}
      viewBox={`${-props.reach} ${-props.reach} ${2 * props.reach} ${2 * props.reach}`}
      aria-hidden="true"
    >
      {props.children}
    </svg>
  );
}
