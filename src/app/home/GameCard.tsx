import Play from 'lucide-solid/icons/play';
import { createUniqueId, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './GameCard.module.css';
import type { GameEntry } from '../routing/games';
import { addressOf } from '../storage/games';
import type { GameSummary } from '../storage/games';
import { describeLength } from '../storage/history';

export interface GameCardProps {
  readonly game: GameEntry;
  /** The unfinished match that was played last. */
  readonly save?: GameSummary;
}

export function GameCard(props: GameCardProps): JSX.Element {
  const titleId = createUniqueId();
  return (
    <article class={styles.card} style={{ '--game': props.game.accent }}>
      <div class={styles.cover}>
        <img src={props.game.cover} alt="" width="800" height="600" />
        <div class={styles.chart} aria-hidden="true">
          <For each={props.game.states}>{(state) => <span>{state}</span>}</For>
        </div>
      </div>
      <div class={styles.words}>
        <h2 id={titleId}>
          <a href={`#/${props.game.id}`}>{props.game.title}</a>
        </h2>
        <p>{props.game.tagline}</p>
        <div class={styles.last}>
          <span class={styles.facts}>
            {props.save ? `Saved: ${describeLength(props.save)}` : props.game.facts.join(' · ')}
          </span>
          <Show
            when={props.save}
            fallback={
              <span class={styles.play} aria-hidden="true">
                <Play />
                Play
              </span>
            }
          >
            {(save) => (
              <a class={styles.play} href={addressOf(save())} aria-describedby={titleId}>
                <Play aria-hidden="true" />
                Continue
              </a>
            )}
          </Show>
        </div>
      </div>
    </article>
  );
}
