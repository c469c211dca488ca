import Minus from 'lucide-solid/icons/minus';
import type { JSX } from 'solid-js';
import type { Cards, Resource } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { CardButton, CardRow } from './CardRow';
import styles from './CardRow.module.css';

export interface CardCounterProps {
  readonly label: string;
  readonly chosen: Cards;
  /** Focus starts on the first card that can be added. */
  readonly takesFocus?: boolean;
  readonly caption?: (resource: Resource) => string;
  readonly isHinted?: (resource: Resource) => boolean;
  readonly whyNoMore?: (resource: Resource) => string | undefined;
  readonly onChange: (resource: Resource, by: 1 | -1) => void;
  readonly onRefused: (reason: string) => void;
}

/** Pressing a card adds one to a heap, and the button under it puts one back. */
export function CardCounter(props: CardCounterProps): JSX.Element {
  return (
    <CardRow label={props.label}>
      {(resource) => (
        <>
          <CardButton
            resource={resource}
            counts
            caption={props.caption?.(resource)}
            badge={props.chosen[resource] > 0 ? `×${props.chosen[resource]}` : undefined}
            isRaised={props.chosen[resource] > 0}
            isHinted={props.isHinted?.(resource)}
            autofocus={props.takesFocus && !props.whyNoMore?.(resource)}
            whyNot={props.whyNoMore?.(resource)}
            onClick={() => props.onChange(resource, 1)}
            onRefused={props.onRefused}
          />
          <Button
            class={styles.fewer}
            icon={Minus}
            aria-label={`One ${resource} fewer`}
            whyNot={props.chosen[resource] > 0 ? undefined : `You have chosen no ${resource}.`}
            onClick={() => props.onChange(resource, -1)}
            onRefused={props.onRefused}
          />
        </>
      )}
    </CardRow>
  );
}
