import { createMemo, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { cardsText } from '../../../../machines/islands';
import type { PlayView } from '../../../../machines/islands';
import { counted } from '../../../../machines/kit';
import { EventIcon } from '../../feedback/EventIcon';
import { hasTakings, lastTurnOf, takingsOf } from '../../feedback/recent';
import { SmallCards } from '../../feedback/SmallCards';
import { partText, summaryOf } from '../../feedback/turn-summary';
import styles from './PlayerNews.module.css';

export interface PlayerNewsProps {
  readonly view: Pick<PlayView, 'log' | 'seats'>;
  readonly seat: number;
}

/** What the last roll gave a player, and what they did in their last turn. */
export function PlayerNews(props: PlayerNewsProps): JSX.Element {
  const takings = createMemo(() => takingsOf(props.view.log, props.seat));
  const takingsText = (): string =>
    takings().lost > 0
      ? `Lost ${counted(takings().lost, 'card')} to the seven`
      : `Got ${cardsText(takings().got)} from the roll`;
  const summary = createMemo(
    () => summaryOf(lastTurnOf(props.view.log, props.seat), props.view.seats),
    undefined,
    { equals: (before, now) => String(before.map(partText)) === String(now.map(partText)) },
  );
  const summaryText = (): string => `Last turn: ${summary().map(partText).join(', ')}`;

  return (
    <span class={styles.news}>
      <Show when={hasTakings(takings())}>
        <span
          class={styles.takings}
          role="img"
          aria-label={takingsText()}
          title={takingsText()}
          data-loss={takings().lost > 0}
        >
          {takings().lost > 0 ? `−${takings().lost}` : '+'}
          <SmallCards cards={takings().got} />
        </span>
      </Show>
      <Show when={summary().length > 0}>
        <span class={styles.turn} role="img" aria-label={summaryText()} title={summaryText()}>
          <For each={summary()}>
            {(part) => (
              <span>
                <EventIcon event={part.event} />
                <span>{partText(part)}</span>
              </span>
            )}
          </For>
        </span>
      </Show>
    </span>
  );
}
