import type { JSX } from 'solid-js';
import type { Development } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { CardFace } from '../../art';
import { effectOf } from '../../feedback/card-text';
import { DEVELOPMENT_NAMES } from '../../feedback/event-text';
import styles from './DevelopmentCard.module.css';

export interface DevelopmentCardProps {
  readonly card: Development;
  readonly count: number;
  readonly hasShips: boolean;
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
      title={effectOf(props.card, props.hasShips).full}
      data-hinted={props.isHinted}
      whyNot={props.whyNot}
      onRefused={props.onRefused}
      onClick={props.onPlay}
    >
      <CardFace card={props.card} />
      <span class={styles.words}>
        <b>{DEVELOPMENT_NAMES[props.card]}</b>{' '}
        <small>{effectOf(props.card, props.hasShips).short}</small>
      </span>{' '}
      <span class={styles.count}>{props.count > 1 ? `×${props.count}` : ''}</span>
    </Button>
  );
}
