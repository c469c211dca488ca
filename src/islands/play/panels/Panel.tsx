import { createUniqueId } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './Panel.module.css';

export interface PanelProps {
  readonly title: string;
  readonly material: 'parchment' | 'wood';
  readonly class?: string;
  readonly children: JSX.Element;
}

export function Panel(props: PanelProps): JSX.Element {
  const titleId = createUniqueId();
  return (
    <section
      class={[styles.panel, styles[props.material], props.class].join(' ')}
      aria-labelledby={titleId}
    >
      <h2 id={titleId} class={styles.title}>
        {props.title}
      </h2>
      {props.children}
    </section>
  );
}
