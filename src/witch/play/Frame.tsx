import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './Frame.module.css';

export interface FrameProps {
  readonly title: string;
  readonly bannerUrl?: string;
  readonly isInert: boolean;
  /** While a name is asked for, a small screen gives its room to the list. */
  readonly isAsking?: boolean;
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

/** The place of each part: in the witches' 950×714 container, or in all the room that there is. */
export function Frame(props: FrameProps): JSX.Element {
  return (
    <section
      class={styles.frame}
      aria-label={props.title}
      inert={props.isInert}
      data-asking={props.isAsking}
    >
      <Show when={props.bannerUrl}>
        {(url) => <img class={styles.banner} src={url()} alt="" />}
      </Show>
      <div class={styles.top}>
        <h2 class={styles.title} data-long={props.title.length > LONG_TITLE}>
          {props.title}
        </h2>
        <div class={styles.friends}>{props.friends}</div>
        <div class={styles.themes}>{props.themes}</div>
      </div>
      <div class={styles.tools}>
        <div class={styles.levels}>{props.levels}</div>
        <div class={styles.players}>{props.players}</div>
      </div>
      <div class={styles.tally}>
        {' '}
        <div class={styles.progress}>{props.progress}</div>
        <div class={styles.scores}>{props.scores}</div>
      </div>
      <div class={styles.status}>{props.status}</div>
      <div class={styles.board}>{props.board}</div>
      <div class={styles.names}>{props.names}</div>
    </section>
  );
}
