import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Choices } from '../../../machines/lists';
import { withChoice } from '../../../machines/lists';
import { pairListMachine } from '../../../machines/witch';
import type { PairReading, PairRow } from '../../../machines/witch';
import { useFlow } from '../../app/hosting/flows';
import { Doubts } from '../../app/lists/Doubts';
import { ReadingControls } from '../../app/lists/ReadingControls';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { Select } from '../../ui/Select';
import styles from './Pairs.module.css';
import { Problems } from './Problems';

export interface PairImportProps {
  readonly onRead: (reading: PairReading) => void;
  /** A line that was passed over is a pair after all. */
  readonly onAdd: (row: PairRow) => void;
  /** Gives the way to read a file, such as one that is dropped on the dialog. */
  readonly ref?: (open: (file: File) => void) => void;
}

const MOST_PASSED_SHOWN = 100;

/** Takes a paste or a file, and says how it was read. */
export function PairImport(props: PairImportProps): JSX.Element {
  const { actor, snapshot, send } = useFlow(pairListMachine);
  actor.on('read', ({ reading }) => props.onRead(reading));
  const reading = (): PairReading => snapshot().context.reading;
  const choose = (choices: Choices): void => send({ type: 'CHOOSE', choices });
  const open = (file: File): void => send({ type: 'READ', content: file, file: file.name });
  // eslint-disable-next-line solid/reactivity -- a ref is given once
  props.ref?.(open);

  function chooseColumn(side: 'puzzle' | 'category', column: number | null | undefined): void {
    const columns = { puzzle: 0, category: null, ...reading().taken.columns, [side]: column };
    choose(withChoice(snapshot().context.choices, 'columns', columns));
  }
  const columnOptions = (): { value: number; label: string }[] =>
    reading().columns.map(({ label, example }, value) => ({
      value,
      label: `${value + 1}: ${(label || example).slice(0, 30)}`,
    }));

  return (
    <div class={styles.import} aria-busy={snapshot().matches('reading')}>
      <label>
        Paste a list with two columns
        <textarea
          rows={6}
          dir="auto"
          spellcheck={false}
          placeholder={'dog, el perro\ncat, el gato'}
          onInput={({ currentTarget: { value } }) =>
            send(
              value.trim()
                ? { type: 'READ', content: value, file: 'The paste' }
                : { type: 'CLEAR' },
            )
          }
        />
      </label>
      <FileButton label="Open a list" onFiles={([file]) => open(file)} />
      <Problems problems={[snapshot().context.problem ?? []].flat()} />
      <Show when={!snapshot().matches('empty') && !snapshot().context.problem}>
        <Doubts doubts={reading().doubts} onChoose={choose} />
        {/* The shared controls call the columns puzzles and categories, so the sides have their own. */}
        <ReadingControls
          reading={{ ...reading(), taken: { ...reading().taken, shape: undefined }, columns: [] }}
          choices={snapshot().context.choices}
          areAnswersHidden={false}
          onChoose={choose}
        />
        <Show when={reading().columns.length > 2}>
          <Select
            label="First side"
            options={columnOptions()}
            value={reading().taken.columns?.puzzle}
            onChange={(column) => chooseColumn('puzzle', column)}
          />
          <Select
            label="Second side"
            options={columnOptions()}
            value={reading().taken.columns?.category}
            onChange={(column) => chooseColumn('category', column)}
          />
        </Show>
        <ul class={styles.passed} aria-label="Passed over">
          <For each={reading().passedOver.slice(0, MOST_PASSED_SHOWN)}>
            {({ line, as, whole, text, category }) => (
              <li>
                <span>
                  Line {line} is passed over as a {as}: <bdi>{whole}</bdi>
                </span>
                <Button
                  aria-label={`Add line ${line} as a pair`}
                  onClick={() => props.onAdd({ left: text, right: category })}
                >
                  Add
                </Button>
              </li>
            )}
          </For>
          <Show when={reading().passedOver.length > MOST_PASSED_SHOWN}>
            <li>So are {reading().passedOver.length - MOST_PASSED_SHOWN} more lines.</li>
          </Show>
        </ul>
      </Show>
    </div>
  );
}
