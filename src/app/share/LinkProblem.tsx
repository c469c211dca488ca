import WarningSign from 'lucide-solid/icons/triangle-exclamation-point';
import type { JSX } from 'solid-js';
import type { Problem } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { ProblemList } from '../../ui/ProblemList';
import styles from '../../ui/ProblemPanel.module.css';

export interface LinkProblemProps {
  readonly problem: Problem;
  readonly onLeave: () => void;
}

/** It has no Retry, since the same link would fail in the same way. */
export function LinkProblem(props: LinkProblemProps): JSX.Element {
  return (
    <div class={styles.cover}>
      <section class={styles.panel}>
        <WarningSign class={styles.sign} aria-hidden="true" />
        <h2>This link cannot be opened</h2>
        <ProblemList problem={props.problem} />
        <div class={styles.actions}>
          <Button
            ref={(button) => queueMicrotask(() => button.focus())}
            look="primary"
            onClick={props.onLeave}
          >
            Go to the game
          </Button>
        </div>
      </section>
    </div>
  );
}
