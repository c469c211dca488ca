import Lock from 'lucide-solid/icons/lock';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { seatColour } from '../art/seat-colours';
import { Plaque } from './Plaque';
import type { TossUpScene } from './scenes';
import styles from './TossUpStage.module.css';

export interface TossUpStageProps extends TossUpScene {
  readonly whyNot: (seat: number) => string | undefined;
  /** Called for refused buzzes too. */
  readonly onBuzz: (seat: number) => void;
}

export function TossUpStage(props: TossUpStageProps): JSX.Element {
  return (
    <div class={styles.stage}>
      <Plaque label={props.title} text={props.stake} />
      <div class={styles.buzzers} data-count={props.buzzers.length}>
        <Index each={props.buzzers}>
          {(buzzer) => (
            <Button
              class={styles.buzzer}
              style={{ '--seat': seatColour(buzzer().seat) }}
              data-takes-focus
              data-is-locked={buzzer().isLockedOut}
              aria-keyshortcuts={buzzer().key}
              whyNot={props.whyNot(buzzer().seat)}
              onClick={() => props.onBuzz(buzzer().seat)}
              onRefused={() => props.onBuzz(buzzer().seat)}
            >
              <span class={styles.dome}>
                <Show when={buzzer().isLockedOut} fallback={<span>Buzz</span>}>
                  <Lock role="img" aria-label="Locked out" aria-hidden="false" />
                </Show>
              </span>{' '}
              <span class={styles.plate}>
                <kbd aria-hidden="true">{buzzer().key}</kbd>
                <span>{buzzer().name}</span>
              </span>
            </Button>
          )}
        </Index>
      </div>
    </div>
  );
}
