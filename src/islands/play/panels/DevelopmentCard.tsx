import type { JSX } from 'solid-js';
import type { Development } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { CardFace } from '../../art';
import { DEVELOPMENT_EFFECTS } from '../../feedback/card-text';
import { DEVELOPMENT_NAMES } from '../../feedback/event-text';
import styles from './DevelopmentCard.module.css';

export interface DevelopmentCardProps {
  readonly card: Development;
  readonly count: number;
  readonly isHinted?: boolean;
  readonly whyNot?: string;
  readonly onPlay: () => void;
  readonly onRefused: (reason: string) => void;
}

/** A card in the hand, with its face, its name and what it does. */
export function DevelopmentCard(props: DevelopmentCardProps): JSX.Element {
  return (
    <Button
      class={styles.card}
      title={DEVELOPMENT_EFFECTS[props.card].full}
      data-hinted={props.isHinted}
      whyNot={props.whyNot}
      onRefused={props.onRefused}
      onClick={props.onPlay}
    >
      <CardFace card={props.card} />
      <span class={styles.words}>
        <b>{DEVELOPMENT_NAMES[props.card]}</b>{' '}
        <small>{DEVELOPMENT_EFFECTS[props.card].short}</small>
      </span>{' '}
      <span class={styles.count}>{props.count > 1 ? `×${props.count}` : ''}</span>
    </Button>
  );
}
