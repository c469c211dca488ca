import Play from 'lucide-solid/icons/play';
import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './GameCard.module.css';
import type { GameEntry } from './games';

export function GameCard(props: { readonly game: GameEntry }): JSX.Element {
  return (
    <article class={styles.card} style={{ '--game': props.game.accent }}>
      <div class={styles.cover}>
        <img src={props.game.cover} alt="" width="800" height="600" />
        <div class={styles.chart} aria-hidden="true">
          <For each={props.game.states}>{(state) => <span>{state}</span>}</For>
        </div>
      </div>
      <div class={styles.words}>
        <h2>
          <a href={`#/${props.game.id}`}>{props.game.title}</a>
        </h2>
        <p>{props.game.tagline}</p>
        <div class={styles.last}>
          <span class={styles.facts}>{props.game.facts.join(' · ')}</span>
          <span class={styles.play} aria-hidden="true">
            <Play />
            Play
          </span>
        </div>
      </div>
    </article>
  );
}
