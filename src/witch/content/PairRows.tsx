import Plus from 'lucide-solid/icons/plus';
import Trash from 'lucide-solid/icons/trash';
import { createMemo, For, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { sortRows } from '../../../machines/witch';
import type { PairRow, SortedRow } from '../../../machines/witch';
import { Button } from '../../ui/Button';
import styles from './Pairs.module.css';

export interface PairRowsProps {
  readonly rows: readonly PairRow[];
  readonly onChange: (rows: readonly PairRow[]) => void;
}

const SIDES = [
  { side: 'left', label: 'first side' },
  { side: 'right', label: 'second side' },
] as const;

function noteOn({ line, reason, sharesSide, left, right }: SortedRow): string | undefined {
  if (reason) {
    return left || right || line
      ? `${line ? `Line ${line} is left out` : 'Left out'}: ${reason}.`
      : undefined;
  }
  return sharesSide
    ? 'An earlier pair has one of these sides, so the two are never dealt together.'
    : undefined;
}

/** The pairs of a theme of words. One that cannot be played says why, and can be mended. */
export function PairRows(props: PairRowsProps): JSX.Element {
  const sorted = createMemo(() => sortRows(props.rows));
  function change(place: number, changes: Partial<PairRow>): void {
    const { left = '', right = '' } = props.rows[place] ?? {};
    props.onChange(props.rows.with(place, { left, right, ...changes }));
  }
  return (
    <div>
      <ol class={styles.rows} aria-label="Pairs">
        <Index each={sorted()}>
          {(row, place) => (
            <li data-is-left-out={row().reason !== undefined}>
              <For each={SIDES}>
                {({ side, label }) => (
                  <input
                    dir="auto"
                    aria-label={`Pair ${place + 1}, ${label}`}
                    value={row()[side]}
                    onInput={(event) => change(place, { [side]: event.currentTarget.value })}
                  />
                )}
              </For>
              <Button
                look="quiet"
                icon={Trash}
                aria-label={`Remove pair ${place + 1}`}
                title="Remove"
                onClick={() => props.onChange(props.rows.toSpliced(place, 1))}
              />
              <Show when={noteOn(row())}>{(note) => <p>{note()}</p>}</Show>
            </li>
          )}
        </Index>
      </ol>
      <Button
        icon={Plus}
        data-repeats
        onClick={() => props.onChange([...props.rows, { left: '', right: '' }])}
      >
        Add a pair
      </Button>
    </div>
  );
}
