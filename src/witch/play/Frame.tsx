import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './Frame.module.css';

export interface FrameProps {
  readonly title: string;
  readonly bannerUrl?: string;
  readonly isInert: boolean;
  readonly themes: JSX.Element;
  readonly friends?: JSX.Element;
  readonly levels: JSX.Element;
  readonly players: JSX.Element;
  readonly progress: JSX.Element;
  readonly status: JSX.Element;
  readonly scores: JSX.Element;
  readonly board: JSX.Element;
  readonly names: JSX.Element;
}

/** More letters than this do not fit on one line at full size. */
const LONG_TITLE = 18;

/** The 950×714 container, and the place of each part in it. */
export function Frame(props: FrameProps): JSX.Element {
  return (
    <section class={styles.frame} aria-label={props.title} inert={props.isInert}>
      <Show when={props.bannerUrl}>
        {(url) => <img class={styles.banner} src={url()} alt="" />}
      </Show>
      <h2 class={styles.title} data-long={props.title.length > LONG_TITLE}>
        {props.title}
      </h2>
      <div class={styles.friends}>{props.friends}</div>
      <div class={styles.themes}>{props.themes}</div>
      <div class={styles.levels}>{props.levels}</div>
      <div class={styles.players}>{props.players}</div>
      <div class={styles.progress}>{props.progress}</div>
      <div class={styles.status}>{props.status}</div>
      <div class={styles.scores}>{props.scores}</div>
      <div class={styles.board}>{props.board}</div>
      <div class={styles.names}>{props.names}</div>
    </section>
  );
}
