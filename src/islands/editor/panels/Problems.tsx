import Warning from 'lucide-solid/icons/triangle-exclamation-point';
import CircleCheck from 'lucide-solid/icons/circle-check';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Change, MapProblem } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import styles from './Problems.module.css';

export interface ProblemsProps {
  readonly problems: readonly MapProblem[];
  readonly onRemedy: (change: Change) => void;
  /** Hears the place in the list of the problem under the pointer. */
  readonly onPoint?: (index: number | undefined) => void;
}

export function Problems(props: ProblemsProps): JSX.Element {
  return (
    <ul class={styles.problems} aria-label="Problems">
      <Index
        each={props.problems}
        fallback={
          <li class={styles.fine}>
            <CircleCheck aria-hidden="true" />
            <span>This map is ready to play.</span>
          </li>
        }
      >
        {(problem, index) => (
          <li
            onPointerEnter={() => props.onPoint?.(index)}
            onPointerLeave={() => props.onPoint?.(undefined)}
          >
            <Warning aria-hidden="true" />
            <span>{problem().text}</span>
            <Show when={problem().remedy}>
              {(remedy) => (
                <Button look="primary" onClick={() => props.onRemedy(remedy().change)}>
                  {remedy().label}
                </Button>
              )}
            </Show>
          </li>
        )}
      </Index>
    </ul>
  );
}
