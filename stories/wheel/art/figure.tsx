import type { Component } from 'solid-js';
import type { Gesture } from '../../../src/wheel/art/HostFigure';
import styles from '../../../src/wheel/art/HostFigure.module.css';

export interface Posed {
  readonly gesture: Gesture;
}

/** Gives a drawing the frame round it, whose gesture sets the joints. */
export function asHost(
  Drawing: Component,
  who?: 'pat' | 'vanna',
  viewBox = '-110 0 220 400',
): Component<Posed> {
  return (props) => (
    <div style={{ width: '12em', height: '22em' }}>
      <svg class={styles.figure} viewBox={viewBox} data-who={who} data-gesture={props.gesture}>
        <Drawing />
      </svg>
    </div>
  );
}
