import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { capitalised } from '../../../machines/kit';
import { ENCODINGS, LAYOUTS, SHAPES, withChoice } from '../../../machines/lists';
import type { Choices, Columns, Reading, Shape } from '../../../machines/lists';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/Select';
import styles from './lists.module.css';

export interface ReadingControlsProps {
  readonly reading: Pick<Reading, 'taken' | 'sheets' | 'columns'>;
  readonly choices: Choices;
  readonly areAnswersHidden: boolean;
  readonly onChoose: (choices: Choices) => void;
}

const SHAPE_OPTIONS = (['table', 'grid', 'headedColumns'] as const).map((value: Shape) => ({
  value,
  label: capitalised(SHAPES[value]),
}));
const LAYOUT_OPTIONS = Object.entries(LAYOUTS).map(([value, { name }]) => ({ value, label: name }));

/** Says how the last paste or file was read, and lets each step be changed. */
export function ReadingControls(props: ReadingControlsProps): JSX.Element {
  const taken = (): Choices => props.reading.taken;
  const columns = (): Columns => taken().columns ?? { puzzle: 0, category: null };
  const choose = <Step extends keyof Choices>(step: Step, value: Choices[Step]): void =>
    props.onChoose(withChoice(props.choices, step, value));

  function encodingOptions(): { value: string; label: string }[] {
    const own = taken().encoding ?? '';
    return Object.entries({ ...ENCODINGS, [own]: ENCODINGS[own] ?? own }).map(([value, label]) => ({
      value,
      label,
    }));
  }

  const columnOptions = (): { value: number; label: string }[] =>
    props.reading.columns.map(({ label, example }, value) => {
      const hint = props.areAnswersHidden ? '' : label || example;
      return { value, label: hint ? `${value + 1}: ${hint.slice(0, 30)}` : `Column ${value + 1}` };
    });

  /** Giving one role the other's column swaps them. */
  function choosePuzzles(puzzle: number): void {
    const before = columns();
    choose('columns', {
      puzzle,
      category: puzzle === before.category ? before.puzzle : before.category,
    });
  }

  function chooseCategories(category: number | null): void {
    const before = columns();
    const puzzle =
      category === before.puzzle ? (before.category ?? Number(category === 0)) : before.puzzle;
    choose('columns', { puzzle, category });
  }

  return (
    <div class={styles.controls} role="group" aria-label="How it was read">
      <Show when={props.reading.sheets.length > 1}>
        <Select
          label="Sheet"
          options={props.reading.sheets.map((label, value) => ({ value, label }))}
          value={taken().sheet}
          onChange={(sheet) => choose('sheet', sheet)}
        />
      </Show>
      <Show when={taken().encoding}>
        <Select
          label="Encoding"
          options={encodingOptions()}
          value={taken().encoding}
          onChange={(encoding) => choose('encoding', encoding)}
        />
      </Show>
      <Show when={taken().layout}>
        <Select
          label="Lines"
          options={LAYOUT_OPTIONS}
          value={taken().layout}
          onChange={(layout) => choose('layout', layout)}
        />
      </Show>
      <Show when={taken().shape}>
        <Select
          label="Cells"
          options={SHAPE_OPTIONS}
          value={taken().shape}
          onChange={(shape) => choose('shape', shape)}
        />
      </Show>
      <Show when={props.reading.columns.length > 1 && (taken().shape ?? 'table') === 'table'}>
        <div class={styles.columns}>
          <Select
            label="Puzzle column"
            options={columnOptions()}
            value={columns().puzzle}
            onChange={choosePuzzles}
          />
          <Button
            icon={ArrowLeftRight}
            aria-label="Swap the columns"
            title="Swap the columns"
            data-repeats
            onClick={() => chooseCategories(columns().puzzle)}
          />
          <Select<number | null>
            label="Category column"
            options={[...columnOptions(), { value: null, label: 'None' }]}
            value={columns().category}
            onChange={chooseCategories}
          />
        </div>
      </Show>
    </div>
  );
}
