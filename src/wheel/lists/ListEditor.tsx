import ArrowDown from 'lucide-solid/icons/arrow-down';
import ArrowLeft from 'lucide-solid/icons/arrow-left';
import ArrowUp from 'lucide-solid/icons/arrow-up';
import Download from 'lucide-solid/icons/download';
import Play from 'lucide-solid/icons/play';
import Plus from 'lucide-solid/icons/plus';
import Trash from 'lucide-solid/icons/trash';
import { batch, createComputed, createMemo, createSignal, on, onMount, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import {
  MOST_NAME_CHARACTERS,
  withoutPuzzle,
  withPuzzleMoved,
  withTyped,
} from '../../../machines/wheel';
import type { ListDraft, ListOrder, ListSource, TypedPuzzle } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { TextField } from '../../ui/TextField';
import { ColumnPicker } from './ColumnPicker';
import { DraftRows } from './DraftRows';
import type { RowChoice } from './DraftRows';
import { HideAnswers } from './HideAnswers';
import { hiding } from './hiding';
import styles from './ListEditor.module.css';
import { PasteBox } from './PasteBox';
import { PuzzleForm } from './PuzzleForm';
import { UNNAMED } from './store';
import { exportList } from './transfer';

export interface ListEditorProps {
  readonly draft: ListDraft;
  readonly busyText?: string;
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
  const [choice, setChoice] = createSignal<RowChoice>();
  const [pending, setPending] = createSignal<TypedPuzzle>();
  const intake = createMemo(() => props.draft.intake);
  const areAnswersHidden = (): boolean => hiding().areAnswersHidden;
  const puzzleIndex = (): number => (choice()?.among === 'puzzles' ? (choice()?.index ?? -1) : -1);
  const whyNotKept = (): string | undefined =>
    props.busyText ??
    (props.draft.puzzles.length > 0 || pending() ? undefined : 'Add a puzzle first.');
  let editor: HTMLElement | undefined;

  const focusPuzzle = (): void => editor?.querySelector<HTMLElement>('form input')?.focus();
  onMount(() => queueMicrotask(focusPuzzle));
  createComputed(
    on(intake, (taken, _, hasRun) => {
      if (taken || !hasRun) {
        setChoice({ among: 'puzzles', index: taken?.earlier.length ?? 0 });
      }
      return true;
    }),
  );

  const subject = createMemo(() => {
    const chosen = choice();
    return chosen && props.draft[chosen.among][chosen.index];
  });

  function edit(draft: ListDraft, index = -1): void {
    batch(() => {
      setChoice(index < 0 ? undefined : { among: 'puzzles', index });
      props.onEdit(draft);
    });
  }

  /** What stands in the form is kept when its writer moves on without pressing Enter. */
  function settle(): void {
    const typed = pending();
    if (typed) {
      edit(withTyped(props.draft, typed), puzzleIndex());
    }
  }

  function choose(chosen?: RowChoice): void {
    settle();
    setChoice(chosen);
  }

  function move(step: number): void {
    settle();
    const to = Math.max(0, Math.min(puzzleIndex() + step, props.draft.puzzles.length - 1));
    edit(withPuzzleMoved(props.draft, puzzleIndex(), to), to);
  }

  function remove(): void {
    const index = Math.min(puzzleIndex(), props.draft.puzzles.length - 2);
    edit(withoutPuzzle(props.draft, puzzleIndex()), index);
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
          onRead={props.onRead}
        />
        <Show when={intake()}>
          {(taken) => (
            <ColumnPicker
              intake={taken()}
              areAnswersHidden={areAnswersHidden()}
              onCorrect={(corrections) => props.onRead({ corrections })}
            />
          )}
        </Show>
        <DraftRows
          draft={props.draft}
          busyText={props.busyText}
          areAnswersHidden={areAnswersHidden()}
          choice={choice()}
          onChoose={choose}
        />
      </div>
      <PuzzleForm
        draft={props.draft}
        subject={subject()}
        areAnswersHidden={areAnswersHidden()}
        onPending={setPending}
        onSubmit={(typed) =>
          edit(withTyped(props.draft, typed), typed.replaces ? puzzleIndex() : -1)
        }
      >
        <Show when={subject() && puzzleIndex() >= 0}>
          <Button icon={ArrowUp} aria-label="Move up" title="Move up" onClick={() => move(-1)} />
          <Button
            icon={ArrowDown}
            aria-label="Move down"
            title="Move down"
            onClick={() => move(1)}
          />
          <Button icon={Trash} aria-label="Remove" title="Remove" onClick={remove} />
        </Show>
        <Show when={subject()}>
          <Button
            icon={Plus}
            onClick={() => {
              choose();
              focusPuzzle();
            }}
          >
            New puzzle
          </Button>
        </Show>
      </PuzzleForm>
      <div class={styles.bottom}>
        <Button
          icon={ArrowLeft}
          onClick={() => {
            settle();
            props.onBack();
          }}
        >
          Lists
        </Button>
        <Button
          icon={Download}
          whyNot={whyNotKept()}
          onClick={() => {
            settle();
            exportList(props.draft);
          }}
        >
          Export
        </Button>
        <Button
          look="primary"
          icon={Play}
          whyNot={whyNotKept()}
          onClick={() => {
            settle();
            props.onSave();
          }}
        >
          Save and play
        </Button>
      </div>
    </div>
  );
}
