import Check from 'lucide-solid/icons/check';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Card } from './Card';
import type { CardFace } from './Card';
import styles from './Square.module.css';

export type SquareMark =
  | 'gap'
  | 'covered'
  | 'turned'
  | 'asked'
  | 'missed'
  | 'right'
  | 'finished'
  | 'acting'
  | 'spent'
  | 'peeked'
  | 'struck';

/** How the tile on a square is drawn. */
export interface Tile {
  readonly mark: SquareMark;
  readonly label: string;
  readonly face?: CardFace;
  /** The name of a finished pair. */
  readonly caption?: string | null;
  /** A word that has been found has a tick in place of a caption. */
  readonly isTicked?: boolean;
  /** The square that this tile is arriving from, and whether in the first exchange or the second. */
  readonly swap?: { readonly from: number; readonly turn: number };
}

export interface SquareProps {
  readonly tile: Tile;
  readonly backUrl: string;
  readonly canFlip: boolean;
  readonly isTabStop: boolean;
  /** Where the tile is while a swap carries it. */
  readonly flight?: JSX.CSSProperties;
  /** The seconds left of the peek that this tile gave. */
  readonly countdown?: number;
  readonly onFocus: () => void;
  readonly onPick: () => void;
}

export function Square(props: SquareProps): JSX.Element {
  return (
    <>
      <button
        type="button"
        class={styles.square}
        data-mark={props.tile.mark}
        aria-label={props.tile.label}
        aria-disabled={!props.canFlip}
        tabIndex={props.isTabStop ? 0 : -1}
        onFocus={() => props.onFocus()}
        onClick={() => props.onPick()}
      >
        <span class={styles.tile} style={props.flight} aria-hidden="true">
          {/* A new card for a swap: the face of the tile that left must not linger on this one. */}
          <Show
            when={props.tile.swap}
            fallback={<Card backUrl={props.backUrl} face={props.tile.face} />}
          >
            {(swap) => (
              <>
                <Card backUrl={props.backUrl} />
                <span class={styles.badge}>{swap().turn + 1}</span>
              </>
            )}
          </Show>
          <Show when={props.tile.mark === 'asked'}>
            <span class={styles.badge}>?</span>
          </Show>
          <Show when={props.tile.mark === 'missed'}>
            <span class={`${styles.badge} ${styles.cross}`} />
          </Show>
          <Show when={props.tile.isTicked}>
            <Check class={styles.tick} />
          </Show>
          <Show when={props.tile.mark === 'right' || props.tile.mark === 'asked'}>
            <span class={styles.sparks} />
          </Show>
          <Show when={props.tile.caption}>
            <span class={styles.caption}>
              <Check />
              <span dir="auto">{props.tile.caption}</span>
            </span>
          </Show>
        </span>
      </button>
      {/* No part of the tile's name, which would be read out again each second. */}
      <Show when={props.countdown}>
        <span class={styles.countdown} aria-hidden="true">
          {props.countdown}
        </span>
      </Show>
    </>
  );
}
