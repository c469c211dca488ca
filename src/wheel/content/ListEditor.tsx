import ArrowDown from 'lucide-solid/icons/arrow-down';
import ArrowLeft from 'lucide-solid/icons/arrow-left';
import ArrowUp from 'lucide-solid/icons/arrow-up';
import Download from 'lucide-solid/icons/download';
import Play from 'lucide-solid/icons/play';
import Plus from 'lucide-solid/icons/plus';
import Trash from 'lucide-solid/icons/trash';
import { batch, createEffect, createMemo, on, onMount, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import {
  listEditorMachine,
  MOST_NAME_CHARACTERS,
  withoutPuzzle,
  withoutSkipped,
  withPuzzleMoved,
  withTyped,
} from '../../../machines/wheel';
import type { ListDraft, ListOrder, ListSource, TypedPuzzle } from '../../../machines/wheel';
import { useFlow } from '../../app/hosting/flows';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { TextField } from '../../ui/TextField';
import { ColumnPicker } from './ColumnPicker';
import { DraftRows } from './DraftRows';
import type { RowSelection } from './DraftRows';
import { HideAnswers } from './HideAnswers';
import { hiding } from './hiding';
import styles from './ListEditor.module.css';
import { PasteBox } from './PasteBox';
import { PuzzleForm } from './PuzzleForm';
import { UNNAMED } from './store';

export interface ListEditorProps {
  readonly draft: ListDraft;
  readonly busyText?: string;
  /** What stands in the puzzle's form, and in the box for lines, and is not in the draft yet. */
  readonly pending?: TypedPuzzle;
  readonly lines: string;
  readonly onPending: (typed: TypedPuzzle | undefined) => void;
  readonly onLines: (text: string) => void;
  readonly onExport: () => void;
  readonly onRead: (source: ListSource) => void;
  readonly onEdit: (draft: ListDraft) => void;
  readonly onSave: () => void;
  readonly onBack: () => void;
}

const ORDER_OPTIONS: readonly { value: ListOrder; label: string }[] = [
  { value: 'shuffled', label: 'Shuffled' },
  { value: 'inOrder', label: 'In order' },
];

export function ListEditor(props: ListEditorProps): JSX.Element {
  const { snapshot, send } = useFlow(listEditorMachine);
  const lastImport = createMemo(() => props.draft.lastImport);
  const areAnswersHidden = (): boolean => hiding().areAnswersHidden;
  const whyNotKept = (): string | undefined =>
    props.busyText ??
    (props.draft.puzzles.length > 0 || props.pending || props.lines.trim()
      ? undefined
      : 'Add a puzzle first.');
  let editor: HTMLElement | undefined;

  const selection = createMemo((): RowSelection | undefined => {
    const { value, context } = snapshot();
    return value === 'adding'
      ? undefined
      : { among: value === 'updating' ? 'puzzles' : 'skipped', index: context.index };
  });
  const subject = createMemo(() => {
    const selected = selection();
    return selected && props.draft[selected.among][selected.index];
  });

  const focusPuzzle = (): void => editor?.querySelector<HTMLElement>('form input')?.focus();

  function showPuzzle(index: number): void {
    const exists = index < props.draft.puzzles.length;
    send(exists ? { type: 'SELECT_PUZZLE', index } : { type: 'NEW_PUZZLE' });
  }

  onMount(() => {
    showPuzzle(0);
    queueMicrotask(focusPuzzle);
  });
  createEffect(on(lastImport, (imported) => imported && showPuzzle(imported.earlier.length)));

  function submit(typed: TypedPuzzle): void {
    batch(() => {
      send({ type: 'SUBMIT' });
      props.onEdit(withTyped(props.draft, typed));
    });
  }

  /** What stands in the form is kept when its writer moves on without pressing Enter. */
  function settle(): void {
    const typed = props.pending;
    if (typed) {
      submit(typed);
    }
  }

  function select({ among, index }: RowSelection): void {
    settle();
    send({ type: among === 'puzzles' ? 'SELECT_PUZZLE' : 'SELECT_SKIPPED', index });
  }

  function beginPuzzle(): void {
    settle();
    send({ type: 'NEW_PUZZLE' });
    focusPuzzle();
  }

  function move(step: number): void {
    settle();
    const from = snapshot().context.index;
    const to = Math.max(0, Math.min(from + step, props.draft.puzzles.length - 1));
    batch(() => {
      send({ type: 'SELECT_PUZZLE', index: to });
      props.onEdit(withPuzzleMoved(props.draft, from, to));
    });
  }

  function remove(): void {
    const draft = withoutPuzzle(props.draft, snapshot().context.index);
    batch(() => {
      send({ type: 'REMOVE', puzzlesLeft: draft.puzzles.length });
      props.onEdit(draft);
    });
    focusPuzzle();
  }

  function dropSkipped(): void {
    const draft = withoutSkipped(props.draft, snapshot().context.index);
    batch(() => {
      send({ type: 'NEW_PUZZLE' });
      props.onEdit(draft);
    });
    focusPuzzle();
  }

  const change = (changes: Partial<ListDraft>): void =>
    props.onEdit({ ...props.draft, ...changes, isChanged: true });

  return (
    <div ref={(element) => (editor = element)} class={styles.editor}>
      <div class={styles.top}>
        <TextField
          label="Name of the list"
          hint={UNNAMED}
          value={props.draft.name}
          onInput={(name) => change({ name: name.slice(0, MOST_NAME_CHARACTERS) })}
        />
        <Choices
          label="Play"
          options={ORDER_OPTIONS}
          value={props.draft.order}
          onChange={(order) => change({ order })}
        />
        <HideAnswers />
      </div>
      <div class={styles.rows}>
        <PasteBox
          isSmall={props.draft.puzzles.length + props.draft.skipped.length > 0}
          text={props.lines}
          onType={props.onLines}
          onRead={props.onRead}
        />
        <Show when={lastImport()}>
          {(imported) => (
            <ColumnPicker
              lastImport={imported()}
              areAnswersHidden={areAnswersHidden()}
              onCorrect={(corrections) => props.onRead({ corrections })}
            />
          )}
        </Show>
        <DraftRows
          draft={props.draft}
          busyText={props.busyText}
          areAnswersHidden={areAnswersHidden()}
          selection={selection()}
          onSelect={select}
        />
      </div>
      <PuzzleForm
        draft={props.draft}
        subject={subject()}
        areAnswersHidden={areAnswersHidden()}
        isTypingTaken={props.pending === undefined}
        onPending={props.onPending}
        onSubmit={submit}
      >
        <Show when={snapshot().matches('updating')}>
          <Button icon={ArrowUp} aria-label="Move up" title="Move up" onClick={() => move(-1)} />
          <Button
            icon={ArrowDown}
            aria-label="Move down"
            title="Move down"
            onClick={() => move(1)}
          />
          <Button icon={Trash} aria-label="Remove" title="Remove" onClick={remove} />
        </Show>
        <Show when={snapshot().matches('mending')}>
          <Button
            icon={Trash}
            aria-label="Drop this row"
            title="Drop this row"
            onClick={dropSkipped}
          />
        </Show>
        <Show when={subject()}>
          <Button icon={Plus} onClick={beginPuzzle}>
            New puzzle
          </Button>
        </Show>
      </PuzzleForm>
      <div class={styles.bottom}>
        <Button icon={ArrowLeft} onClick={props.onBack}>
          Lists
        </Button>
        <Button icon={Download} whyNot={whyNotKept()} onClick={props.onExport}>
          Export
        </Button>
        <Button look="primary" icon={Play} whyNot={whyNotKept()} onClick={props.onSave}>
          Save and play
        </Button>
      </div>
    </div>
  );
}
