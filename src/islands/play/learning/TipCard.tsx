import GraduationCap from 'lucide-solid/icons/graduation-cap';
import type { JSX } from 'solid-js';
import { Button } from '../../../ui/Button';
import styles from './TipCard.module.css';
import type { Tip } from './topics';

export interface TipCardProps {
  readonly tip: Tip;
  readonly class?: string;
  readonly onDismiss: () => void;
  readonly onTurnOff: () => void;
}

export function TipCard(props: TipCardProps): JSX.Element {
  return (
    <div
      class={[styles.card, props.class].join(' ')}
      role="group"
      aria-label="Tip"
      data-step={props.tip.topic}
    >
      <p>
        <b>
          <GraduationCap aria-hidden="true" />
          {props.tip.title}
        </b>{' '}
        {props.tip.text}
      </p>
      <div class={styles.answers}>
        <Button look="quiet" onClick={props.onTurnOff}>
          No tips
        </Button>
        <Button look="primary" onClick={props.onDismiss}>
          Got it
        </Button>
      </div>
    </div>
  );
}
