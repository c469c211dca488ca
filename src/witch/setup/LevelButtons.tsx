import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { whyUnplayable } from '../../../machines/witch';
import type { Setup } from '../../../machines/witch';
import { Button } from '../../ui/Button';
import styles from './LevelButtons.module.css';

export interface LevelButtonsProps {
  readonly levels: Setup['theme']['levels'];
  readonly characterCount: number;
  readonly current: string;
  /** Why no game can be started now. */
  readonly whyNot?: string;
  readonly onPick: (level: string) => void;
  readonly onRefused: (reason: string) => void;
}

export function LevelButtons(props: LevelButtonsProps): JSX.Element {
  return (
    <div role="group" aria-label="New game on level" class={styles.levels}>
      <Index each={props.levels}>
        {(level) => (
          <Button
            class={styles.level}
            aria-current={level().id === props.current}
            whyNot={props.whyNot ?? whyUnplayable(level(), props.characterCount)}
            onClick={() => props.onPick(level().id)}
            onRefused={props.onRefused}
          >
            {level().label}
            <Show when={whyUnplayable(level(), props.characterCount)}>
              <small>
                {' '}
                needs {level().pairs}
                <span class="visually-hidden"> characters</span>
              </small>
            </Show>
          </Button>
        )}
      </Index>
    </div>
  );
}
