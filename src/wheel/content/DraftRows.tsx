import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { inThousands } from '../../../machines/kit';
import { countOf } from '../../../machines/wheel';
import type { ListDraft } from '../../../machines/wheel';
import styles from './ListEditor.module.css';
import { RowList } from './RowList';
import type { RowWords } from './RowList';

export interface RowSelection {
  readonly among: 'puzzles' | 'skipped';
  readonly index: number;
}

export interface DraftRowsProps {
  readonly draft: ListDraft;
  readonly busyText?: string;
  readonly areAnswersHidden: boolean;
  readonly selection?: RowSelection;
  readonly onSelect: (selection: RowSelection) => void;
}

/** A draft's puzzles, and under them the rows that were skipped. */
export function DraftRows(props: DraftRowsProps): JSX.Element {
  const shown = (text = ''): string =>
    props.areAnswersHidden ? text.replace(/\p{Letter}/gu, '•') : text;

  function puzzleAt(index: number): RowWords {
    const puzzle = props.draft.puzzles[index];
    return {
      place: inThousands(index + 1),
      text: shown(puzzle?.answer),
      note: puzzle?.category ?? '',
    };
  }

  function skippedAt(index: number): RowWords {
    const row = props.draft.skipped[index];
    return {
      place: row?.line ? `Line ${row.line}` : 'Typed',
      text: shown(row?.text),
      note: row?.reason ?? '',
    };
  }

  function tally(): string {
    const { puzzles, skipped } = props.draft;
    const skips = skipped.length > 0 ? `, ${countOf(skipped.length, 'row')} skipped` : '';
    return countOf(puzzles.length, 'puzzle') + skips;
  }

  const list = (
    among: RowSelection['among'],
    label: string,
    rowAt: typeof puzzleAt,
  ): JSX.Element => (
    <Show when={props.draft[among].length > 0}>
      <RowList
        label={label}
        count={props.draft[among].length}
        rowAt={rowAt}
        chosen={props.selection?.among === among ? props.selection.index : -1}
        isFaulty={among === 'skipped'}
        onChoose={(index) => props.onSelect({ among, index })}
      />
    </Show>
  );

  return (
    <>
      <p class={styles.tally} role="status">
        {props.busyText ?? tally()}
      </p>
      <div class={styles.lists}>
        {list('puzzles', 'Puzzles', puzzleAt)}
        {list('skipped', 'Skipped rows', skippedAt)}
      </div>
    </>
  );
}
