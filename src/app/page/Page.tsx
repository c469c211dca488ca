import { createEffect } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './Page.module.css';
import { TopBar } from './TopBar';

export interface PageProps {
  /** Home has none: its own heading names it. */
  readonly title?: string;
  /** Goes first in the tab's title, for a player who is in another tab. */
  readonly news?: string;
  readonly tools?: JSX.Element;
  readonly children: JSX.Element;
}

/** Fills the window with the top bar and, under it, one route's content. */
export function Page(props: PageProps): JSX.Element {
  createEffect(() => {
    document.title = [props.news, props.title, 'Statecade'].filter(Boolean).join(' · ');
  });
  return (
    <div class={styles.page}>
      <TopBar title={props.title}>{props.tools}</TopBar>
      <main class={styles.main}>{props.children}</main>
    </div>
  );
}
