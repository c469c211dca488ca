import { createEffect, createMemo, createSignal, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './Card.module.css';
import { FittedText } from './FittedText';

export interface CardFace {
  readonly url?: string;
  /** Shown if there is no picture, or if it cannot be loaded. */
  readonly text: string;
}

export interface CardProps {
  readonly backUrl: string;
  /** Without one, the card lies face down. */
  readonly face?: CardFace;
}

/** A tile that turns over. Its face is in the DOM only while some of it can be seen. */
export function Card(props: CardProps): JSX.Element {
  let card: HTMLSpanElement | undefined;
  const wanted = createMemo(() => props.face, undefined, {
    equals: (one, other) => one?.url === other?.url && one?.text === other?.text,
  });
  const [drawn, setDrawn] = createSignal<CardFace>();
  const [arrival, setArrival] = createSignal<'waiting' | 'loaded' | 'failed'>('waiting');

  createEffect(() => {
    const face = wanted();
    if (face) {
      setDrawn(face);
      return;
    }
    let isStale = false;
    onCleanup(() => (isStale = true));
    const turning = card?.getAnimations().map((animation) => animation.finished) ?? [];
    void Promise.allSettled(turning).then(() => {
      if (!isStale) {
        setDrawn(undefined);
        setArrival('waiting');
      }
    });
  });

  // The card waits for its picture, so that it never turns up blank.
  const isUp = (): boolean => wanted() !== undefined && (!wanted()?.url || arrival() !== 'waiting');

  return (
    <span
      ref={(element) => (card = element)}
      class={styles.card}
      data-up={isUp()}
      aria-hidden="true"
    >
      <img class={styles.back} src={props.backUrl} alt="" draggable={false} />
      <Show when={drawn()}>
        {(face) => (
          <span class={styles.face}>
            <Show when={face().url}>
              <img
                src={face().url}
                alt=""
                draggable={false}
                hidden={arrival() !== 'loaded'}
                onLoad={() => setArrival('loaded')}
                onError={() => setArrival('failed')}
              />
            </Show>
            <Show when={!face().url || arrival() === 'failed'}>
              <FittedText text={face().text} />
            </Show>
          </span>
        )}
      </Show>
    </span>
  );
}
