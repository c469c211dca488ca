import ArrowDown from 'lucide-solid/icons/arrow-down';
import ArrowLeft from 'lucide-solid/icons/arrow-left';
import ArrowUp from 'lucide-solid/icons/arrow-up';
import Download from 'lucide-solid/icons/download';
import Play from 'lucide-solid/icons/play';
import Plus from 'lucide-solid/icons/plus';
import Trash from 'lucide-solid/icons/trash';
import { batch, createEffect, createMemo, on, onMount, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Choices as ReadingChoices } from '../../../machines/lists';
import {
  listEditorMachine,
  MOST_NAME_CHARACTERS,
  sortOut,
  withoutRow,
  withRowMoved,
  withRowUsed,
  withTyped,
} from '../../../machines/wheel';
import type { ListDraft, ListOrder, ListSource, TypedPuzzle } from '../../../machines/wheel';
import { useFlow } from '../../app/hosting/flows';
import { Doubts } from '../../app/lists/Doubts';
import { ReadingControls } from '../../app/lists/ReadingControls';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { TextField } from '../../ui/TextField';
import { DraftRows } from './DraftRows';
import { HideAnswers } from './HideAnswers';
import { hiding } from './hiding';
import { LanguageField } from './LanguageField';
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
  const rows = createMemo(() => props.draft.rows);
  const language = createMemo(() => props.draft.language);
  const sorted = createMemo(() => sortOut({ rows: rows(), language: language() }));
  const areAnswersHidden = (): boolean => hiding().areAnswersHidden;
  const whyNotKept = (): string | undefined =>
    props.busyText ??
    (sorted().puzzles.length > 0 || props.pending || props.lines.trim()
      ? undefined
      : 'Add a puzzle first.');
  let editor: HTMLElement | undefined;

  const selected = createMemo(() =>
    snapshot().matches('updating') ? snapshot().context.index : undefined,
  );
  /** Its place among the puzzles, or -1 if it is none. */
  const place = (): number => sorted().puzzles.findIndex(({ index }) => index === selected());

  const focusPuzzle = (): void =>
    editor?.querySelector<HTMLElement>('form input')?.focus({ preventScroll: rows().length > 0 });

  function showPuzzleFrom(start: number): void {
    const index = sorted().puzzles.find((puzzle) => puzzle.index >= start)?.index;
    send(index === undefined ? { type: 'NEW_PUZZLE' } : { type: 'SELECT', index });
  }

  onMount(() => {
    showPuzzleFrom(0);
    queueMicrotask(focusPuzzle);
  });
  createEffect(on(lastImport, (imported) => imported && showPuzzleFrom(imported.start)));

  const submit = (typed: TypedPuzzle): void => props.onEdit(withTyped(props.draft, typed));

  /** What stands in the form is kept when its writer moves on without pressing Enter. */
  function settle(): void {
    const typed = props.pending;
    if (typed) {
      submit(typed);
    }
  }

  function select(index: number): void {
    settle();
    send({ type: 'SELECT', index });
  }

  function toggle(index: number): void {
    const isUsed = rows()[index]?.passedAs !== undefined;
    settle();
    props.onEdit(withRowUsed(props.draft, index, isUsed));
  }

  function beginPuzzle(): void {
    settle();
    send({ type: 'NEW_PUZZLE' });
    focusPuzzle();
  }

  function move(step: number): void {
    settle();
    const from = snapshot().context.index;
    const to = sorted().puzzles[place() + step]?.index ?? from;
    batch(() => {
      send({ type: 'SELECT', index: to });
      props.onEdit(withRowMoved(props.draft, from, to));
    });
  }

  function remove(): void {
    const draft = withoutRow(props.draft, snapshot().context.index);
    batch(() => {
      send({ type: 'REMOVE', rowsLeft: draft.rows.length });
      props.onEdit(draft);
    });
    focusPuzzle();
  }

  const readAgain = (choices: ReadingChoices): void => props.onRead({ choices });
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
        <LanguageField
          language={sorted().language}
          rows={rows()}
          isSuggested={language() === null && rows().length > 0}
          onChange={(chosen) => change({ language: chosen })}
        />
        <Choices
          label="Play"
          options={ORDER_OPTIONS}
          value={props.draft.order}
          onChange={(order) => change({ order })}
        />
        <HideAnswers />
      </div>
      <Doubts doubts={lastImport()?.reading.doubts ?? []} onChoose={readAgain} />
      <div class={styles.rows}>
        <PasteBox
          isSmall={rows().length > 0}
          text={props.lines}
          onType={props.onLines}
          onRead={props.onRead}
        />
        <DraftRows
          rows={rows()}
          sorted={sorted()}
          busyText={props.busyText}
          areAnswersHidden={areAnswersHidden()}
          selected={selected()}
          onSelect={select}
          onToggle={toggle}
        />
      </div>
      <div class={styles.form}>
        <PuzzleForm
          draft={props.draft}
          alphabet={sorted().alphabet}
          index={selected()}
          areAnswersHidden={areAnswersHidden()}
          isTypingTaken={props.pending === undefined}
          onPending={props.onPending}
          onSubmit={submit}
        >
          <Show when={place() >= 0}>
            <Button
              icon={ArrowUp}
              aria-label="Move up"
              title="Move up"
              data-repeats
              onClick={() => move(-1)}
            />
            <Button
              icon={ArrowDown}
              aria-label="Move down"
              title="Move down"
              data-repeats
              onClick={() => move(1)}
            />
          </Show>
          <Show when={selected() !== undefined}>
            <Button onClick={() => toggle(snapshot().context.index)}>
              {rows()[snapshot().context.index]?.passedAs ? 'Use it' : 'Leave out'}
            </Button>
            {/* A puzzle is left out first, so that one slip loses nothing. */}
            <Show when={place() < 0}>
              <Button icon={Trash} aria-label="Remove" title="Remove" onClick={remove} />
            </Show>
            <Button icon={Plus} onClick={beginPuzzle}>
              New puzzle
            </Button>
          </Show>
        </PuzzleForm>
        <Show when={lastImport()}>
          {(imported) => (
            <ReadingControls
              {...imported()}
              areAnswersHidden={areAnswersHidden()}
              onChoose={readAgain}
            />
          )}
        </Show>
      </div>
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
