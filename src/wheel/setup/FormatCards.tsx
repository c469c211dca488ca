import Clapperboard from 'lucide-solid/icons/clapperboard';
import LoaderPinwheel from 'lucide-solid/icons/loader-pinwheel';
import { createUniqueId, For } from 'solid-js';
import type { JSX } from 'solid-js';
import type { WheelChoice } from './choice';
import styles from './FormatCards.module.css';

const FORMATS = [
  { format: 'plain', name: 'Plain game', text: 'Rounds at the wheel', Icon: LoaderPinwheel },
  { format: 'full', name: 'Full show', text: 'Toss-ups, rounds and a bonus', Icon: Clapperboard },
] as const;

export interface FormatCardsProps {
  readonly format: WheelChoice['format'];
  readonly onChange: (format: WheelChoice['format']) => void;
}

export function FormatCards(props: FormatCardsProps): JSX.Element {
  const group = createUniqueId();
  return (
    <div class={styles.cards} role="radiogroup" aria-label="Kind of game">
      <For each={FORMATS}>
        {({ format, name, text, Icon }) => (
          <label class={styles.card}>
            <input
              type="radio"
              name={group}
              checked={format === props.format}
              onChange={() => props.onChange(format)}
            />
            <Icon aria-hidden="true" />
            <b>{name}</b> <span>{text}</span>
          </label>
        )}
      </For>
    </div>
  );
}
