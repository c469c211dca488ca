import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { capitalised, counted, inThousands } from '../../../machines/kit';
import type { ListRow, SortedList } from '../../../machines/wheel';
import styles from './ListEditor.module.css';
import { RowList } from './RowList';
import type { RowWords } from './RowList';

export interface DraftRowsProps {
  readonly rows: readonly ListRow[];
  readonly sorted: SortedList;
  readonly busyText?: string;
  readonly areAnswersHidden: boolean;
  /** These three are places among all of the rows. */
  readonly selected?: number;
  readonly onSelect: (index: number) => void;
  readonly onToggle: (index: number) => void;
}

const KINDS = {
  puzzles: { label: 'Puzzles', toggle: 'Leave out' },
  skipped: { label: 'Skipped rows', toggle: 'Leave out' },
  passedOver: { label: 'Passed over', toggle: 'Use' },
};
type Kind = keyof typeof KINDS;

/** Every line of a list: its puzzles, the rows that were skipped, and those that were passed over. */
export function DraftRows(props: DraftRowsProps): JSX.Element {
  const shown = (text = ''): string =>
    props.areAnswersHidden ? text.replace(/\p{Letter}/gu, '•') : text;
  const indexAt = (kind: Kind, place: number): number => props.sorted[kind][place]?.index ?? -1;

  function wordsAt(kind: Kind, place: number): RowWords {
    if (kind === 'puzzles') {
      const puzzle = props.sorted.puzzles[place]?.puzzle;
      return {
        place: inThousands(place + 1),
        text: shown(puzzle?.answer),
        note: puzzle?.category ?? '',
      };
    }
    const { line, text, passedAs = '' } = props.rows[indexAt(kind, place)] ?? {};
    const why = passedAs === 'leftOut' ? 'left out' : `a ${passedAs}`;
    return {
      place: line ? `Line ${line}` : 'Typed',
      text: shown(text?.slice(0, 200)),
      note: kind === 'skipped' ? (props.sorted.skipped[place]?.reason ?? '') : capitalised(why),
    };
  }

  function tally(): string {
    const { puzzles, skipped, passedOver } = props.sorted;
    return [
      counted(puzzles.length, 'puzzle'),
      ...(skipped.length > 0 ? [`${counted(skipped.length, 'row')} skipped`] : []),
      ...(passedOver.length > 0 ? [`${inThousands(passedOver.length)} passed over`] : []),
    ].join(', ');
  }

  const list = (kind: Kind): JSX.Element => (
    <Show when={props.sorted[kind].length > 0}>
      <RowList
        label={KINDS[kind].label}
        kind={kind}
        count={props.sorted[kind].length}
        rowAt={(place) => wordsAt(kind, place)}
        chosen={props.sorted[kind].findIndex(({ index }) => index === props.selected)}
        toggleLabel={KINDS[kind].toggle}
        onChoose={(place) => props.onSelect(indexAt(kind, place))}
        onToggle={(place) => props.onToggle(indexAt(kind, place))}
      />
    </Show>
  );

  return (
    <>
      <p class={styles.tally} role="status">
        {props.busyText ?? tally()}
      </p>
      <div class={styles.lists}>
        {list('puzzles')}
        {list('skipped')}
        {list('passedOver')}
      </div>
    </>
  );
}
