import Star from 'lucide-solid/icons/star';
import { Index } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { isClue } from '../feedback/clues';
import styles from './CategoryCards.module.css';

export interface CategoryCardsProps {
  readonly categories: readonly string[];
  readonly whyNot: (place: number) => string | undefined;
  /** Called for refused picks too. */
  readonly onPick: (place: number) => void;
}

export function CategoryCards(props: CategoryCardsProps): JSX.Element {
  return (
    <div
      class={styles.cards}
      role="group"
      aria-label="Categories"
      data-has-clues={props.categories.some(isClue)}
    >
      <Index each={props.categories}>
        {(category, place) => (
          <Button
            class={styles.card}
            style={{ '--place': place }}
            icon={Star}
            data-takes-focus
            aria-keyshortcuts={String(place + 1)}
            whyNot={props.whyNot(place)}
            onClick={() => props.onPick(place)}
            onRefused={() => props.onPick(place)}
          >
            <span>{category()}</span>
            <kbd aria-hidden="true">{place + 1}</kbd>
          </Button>
        )}
      </Index>
    </div>
  );
}
