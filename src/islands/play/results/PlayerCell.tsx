import Crown from 'lucide-solid/icons/crown';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Colour } from '../../../../machines/islands';
import { ColourMark } from '../../art';
import styles from './tables.module.css';

export interface PlayerCellProps {
  readonly name: string;
  readonly colour: Colour;
  readonly isCrowned?: boolean;
}

/** Heads a player's row in a table of results. */
export function PlayerCell(props: PlayerCellProps): JSX.Element {
  return (
    <th scope="row">
      <span class={styles.player}>
        <ColourMark colour={props.colour} size="1.3em" />
        <span>{props.name}</span>
        <Show when={props.isCrowned}>
          <Crown role="img" aria-label="Winner" size="1.1em" />
        </Show>
      </span>
    </th>
  );
}
