import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../ui/Button';
import styles from './LevelButtons.module.css';

export interface LevelOption {
  readonly id: string;
  readonly label: string;
  readonly pairs: number;
  readonly whyNot?: string;
}

export interface LevelButtonsProps {
  readonly levels: readonly LevelOption[];
  readonly current: string;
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
            whyNot={level().whyNot}
            onClick={() => props.onPick(level().id)}
            onRefused={props.onRefused}
          >
            {level().label}
            <Show when={level().whyNot}>
              <small> needs {level().pairs} characters</small>
            </Show>
          </Button>
        )}
      </Index>
    </div>
  );
}
