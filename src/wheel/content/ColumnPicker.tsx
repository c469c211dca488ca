import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right';
import { createMemo, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Columns, Corrections, ListImport } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { Toggle } from '../../ui/Toggle';
import styles from './ListEditor.module.css';

export interface ColumnPickerProps {
  readonly lastImport: Pick<ListImport, 'grid' | 'corrections'>;
  readonly areAnswersHidden: boolean;
  readonly onCorrect: (corrections: Corrections) => void;
}

const NONE = -1;
const ROWS_SAMPLED = 200;

/** Says which column was taken for the puzzle and which for the category, and lets either change. */
export function ColumnPicker(props: ColumnPickerProps): JSX.Element {
  const columns = (): Columns => props.lastImport.grid.columns;
  const labels = createMemo(() => {
    const { rows, header } = props.lastImport.grid;
    const areAnswersHidden = props.areAnswersHidden;
    const sample = rows.slice(0, ROWS_SAMPLED);
    const width = Math.max(header?.cells.length ?? 0, ...sample.map(({ cells }) => cells.length));
    return Array.from({ length: width }, (_, index) => {
      const example = sample.find(({ cells }) => cells[index]?.trim())?.cells[index];
      const hint = header?.cells[index]?.trim() || (areAnswersHidden ? '' : example?.trim());
      return hint ? `${index + 1}: ${hint.slice(0, 30)}` : `Column ${index + 1}`;
    });
  });

  /** Giving one role the other's column swaps them. */
  function choose(role: keyof Columns, index: number): void {
    const { puzzle, category } = columns();
    const chosen =
      role === 'puzzle'
        ? { puzzle: index, category: index === category ? puzzle : category }
        : {
            puzzle: index === puzzle ? (category ?? Number(puzzle === 0)) : puzzle,
            category: index === NONE ? null : index,
          };
    props.onCorrect({ columns: chosen });
  }

  const picker = (role: keyof Columns, label: string): JSX.Element => (
    <label class={styles.picker}>
      {label}
      <select onChange={(event) => choose(role, Number(event.currentTarget.value))}>
        <Index each={labels()}>
          {(text, index) => (
            <option value={index} selected={columns()[role] === index}>
              {text()}
            </option>
          )}
        </Index>
        <Show when={role === 'category'}>
          <option value={NONE} selected={columns().category === null}>
            None
          </option>
        </Show>
      </select>
    </label>
  );

  return (
    <div class={styles.columns}>
      <Show when={labels().length > 1}>
        {picker('puzzle', 'Puzzle column')}
        <Button
          icon={ArrowLeftRight}
          aria-label="Swap the columns"
          title="Swap the columns"
          onClick={() => choose('category', columns().puzzle)}
        />
        {picker('category', 'Category column')}
      </Show>
      <Show
        when={props.lastImport.grid.form === 'table' || props.lastImport.corrections.isWholeLines}
      >
        <Toggle
          label="Whole lines"
          isOn={props.lastImport.corrections.isWholeLines ?? false}
          onChange={(isWholeLines) => props.onCorrect({ isWholeLines })}
        />
      </Show>
    </div>
  );
}
