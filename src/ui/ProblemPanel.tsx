import RotateCw from 'lucide-solid/icons/rotate-cw';
import WarningSign from 'lucide-solid/icons/triangle-exclamation-point';
import type { JSX } from 'solid-js';
import type { Problem } from '../../machines/kit';
import { Button } from './Button';
import { ProblemList } from './ProblemList';
import styles from './ProblemPanel.module.css';

export interface ProblemPanelProps {
  readonly title: string;
  readonly problem: Problem;
  readonly onRetry: () => void;
  /** Further buttons. */
  readonly children?: JSX.Element;
}

/** Covers the place of something that could not be shown. */
export function ProblemPanel(props: ProblemPanelProps): JSX.Element {
  return (
    <div class={styles.cover}>
      <section class={styles.panel}>
        <WarningSign class={styles.sign} aria-hidden="true" />
        <h2>{props.title}</h2>
        <ProblemList problem={props.problem} />
        <div class={styles.actions}>
          <Button
            ref={(button) => queueMicrotask(() => button.focus())}
            look="primary"
            icon={RotateCw}
            onClick={props.onRetry}
          >
            Retry
          </Button>
          {props.children}
        </div>
      </section>
    </div>
  );
}
