import { createEffect } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './Page.module.css';
import { TopBar } from './TopBar';

export interface PageProps {
  /** Home has none: its own heading names it. */
  readonly title?: string;
  readonly tools?: JSX.Element;
  readonly children: JSX.Element;
}

/** Fills the window with the top bar and, under it, one route's content. */
export function Page(props: PageProps): JSX.Element {
  createEffect(() => {
    document.title = props.title ? `${props.title} · Statecade` : 'Statecade';
  });
  return (
    <div class={styles.page}>
      <TopBar title={props.title}>{props.tools}</TopBar>
      <main class={styles.main}>{props.children}</main>
    </div>
  );
}
