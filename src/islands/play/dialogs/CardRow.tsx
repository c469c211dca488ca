import { createUniqueId, For } from 'solid-js';
import type { JSX } from 'solid-js';
import { RESOURCES } from '../../../../machines/islands';
import type { Resource } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import type { ButtonProps } from '../../../ui/Button';
import { ResourceIcon, TERRAIN_COLOURS } from '../../art';
import styles from './CardRow.module.css';

export interface CardRowProps {
  readonly label: string;
  readonly children: (resource: Resource) => JSX.Element;
}

/** A named group with a column for each resource. */
export function CardRow(props: CardRowProps): JSX.Element {
  const labelId = createUniqueId();
  return (
    <div class={styles.row} role="group" aria-labelledby={labelId}>
      <span id={labelId} class={styles.label}>
        {props.label}
      </span>
      <For each={RESOURCES}>
        {(resource) => <div class={styles.column}>{props.children(resource)}</div>}
      </For>
    </div>
  );
}

export interface CardButtonProps extends Pick<
  ButtonProps,
  'whyNot' | 'onClick' | 'onRefused' | 'aria-pressed' | 'autofocus'
> {
  readonly resource: Resource;
  /** Under the name, such as "3 in hand". */
  readonly caption?: string;
  /** On the corner, such as a rate or a count. */
  readonly badge?: string;
  /** Whether each press adds a card, so that two quick ones add two. */
  readonly counts?: boolean;
  readonly isRaised?: boolean;
  readonly isHinted?: boolean;
}

export function CardButton(props: CardButtonProps): JSX.Element {
  return (
    <Button
      class={styles.card}
      style={{ '--terrain': TERRAIN_COLOURS[props.resource] }}
      data-repeats={props.counts}
      data-raised={props.isRaised}
      data-hinted={props.isHinted}
      aria-pressed={props['aria-pressed']}
      autofocus={props.autofocus}
      whyNot={props.whyNot}
      onClick={props.onClick}
      onRefused={props.onRefused}
    >
      <span class={styles.art}>
        <ResourceIcon resource={props.resource} size="2.6em" />
      </span>
      <span class={styles.name}>{props.resource}</span>{' '}
      <span class={styles.caption}>{props.caption}</span>{' '}
      <span class={styles.badge}>{props.badge}</span>
    </Button>
  );
}
