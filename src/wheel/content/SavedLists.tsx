import Download from 'lucide-solid/icons/download';
import Keyboard from 'lucide-solid/icons/keyboard';
import Pencil from 'lucide-solid/icons/pencil';
import Play from 'lucide-solid/icons/play';
import RotateCcw from 'lucide-solid/icons/rotate-ccw';
import Share from 'lucide-solid/icons/share-2';
import Trash from 'lucide-solid/icons/trash';
import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { counted, inThousands } from '../../../machines/kit';
import { draftOfList, nameOfLanguage } from '../../../machines/wheel';
import type { ListSource, OwnList, StoredList } from '../../../machines/wheel';
import { useDialog } from '../../app/hosting/dialog';
import { Button } from '../../ui/Button';
import { onNeed } from '../../ui/on-need';
import { forgetShown, historyKeyOf, wasShownIn } from './history';
import { HideAnswers } from './HideAnswers';
import styles from './SavedLists.module.css';
import { PasteBox } from './PasteBox';
import { contentOf } from './sharing';
import { SHIPPED_NAME, UNNAMED } from './store';
import { exportList } from './transfer';

const ShareDialog = onNeed(() => import('../../app/share/ShareDialog'));

type Unsaved = Extract<StoredList, { draft: unknown }>;

export interface SavedListsProps {
  readonly lists: readonly StoredList[];
  /** The list in play. */
  readonly listId: string | null;
  readonly lines: string;
  readonly onLines: (text: string) => void;
  readonly onResume: (unsaved: Unsaved) => void;
  readonly onRead: (source: ListSource) => void;
  /** Without a list, it begins an empty one. */
  readonly onEdit: (list?: OwnList) => void;
  readonly onChoose: (listId: string | null) => void;
  readonly onDelete: (listId: string) => void;
}

export function SavedLists(props: SavedListsProps): JSX.Element {
  const sharing = useDialog('Share a list');
  let offered: OwnList | undefined;
  function share(list: OwnList): void {
    offered = list;
    sharing.open();
  }

  function card(id: string | null, name: string, note: string, buttons: JSX.Element): JSX.Element {
    return (
      <li class={styles.list} aria-current={id === props.listId}>
        <span class={styles.words}>
          <b>{name}</b>
          <small>
            {id === props.listId ? 'In play · ' : ''}
            {note}
          </small>
        </span>
        <span class={styles.buttons}>{buttons}</span>
      </li>
    );
  }

  const playButton = (id: string | null, name: string): JSX.Element => (
    <Button icon={Play} aria-label={`Play ${name}`} onClick={() => props.onChoose(id)}>
      Play
    </Button>
  );

  const tool = (icon: typeof Play, label: string, onClick: () => void): JSX.Element => (
    <Button look="quiet" icon={icon} aria-label={label} title={label} onClick={onClick} />
  );

  function ownCard(list: OwnList): JSX.Element {
    const { id, name, order, language, puzzles } = list;
    const unsaved = props.lists.find((other) => 'draft' in other && other.draft.id === id);
    const shown = puzzles.filter(wasShownIn(historyKeyOf(id))).length;
    const notes = [
      counted(puzzles.length, 'puzzle'),
      nameOfLanguage(language),
      order === 'inOrder' ? 'in order' : 'shuffled',
    ];
    function startOver(): void {
      forgetShown(historyKeyOf(id));
      props.onChoose(id);
    }
    return card(
      id,
      name,
      [
        ...notes,
        ...(shown > 0 ? [`${inThousands(shown)} played`] : []),
        ...(unsaved ? ['plays without its unsaved changes'] : []),
      ].join(' · '),
      <>
        <Show when={shown > 0}>{tool(RotateCcw, `Start ${name} over`, startOver)}</Show>
        {tool(Pencil, `Edit ${name}`, () =>
          unsaved && 'draft' in unsaved ? props.onResume(unsaved) : props.onEdit(list),
        )}
        {tool(Share, `Share ${name}`, () => share(list))}
        {tool(Download, `Export ${name}`, () => exportList(draftOfList(list)))}
        {tool(Trash, `Delete ${name}`, () => props.onDelete(id))}
        {playButton(id, name)}
      </>,
    );
  }

  function unsavedCard(unsaved: Unsaved): JSX.Element {
    const name = unsaved.draft.name.trim() || UNNAMED;
    return card(
      unsaved.id,
      name,
      `${unsaved.draft.id === null ? 'Not saved yet' : 'Unsaved changes'} · ${counted(unsaved.draft.rows.length, 'line')}`,
      <>
        {tool(Download, `Export the unsaved ${name}`, () => exportList(unsaved.draft))}
        {tool(Trash, `Discard the unsaved ${name}`, () => props.onDelete(unsaved.id))}
        <Button
          icon={Pencil}
          aria-label={`Go on with ${name}`}
          onClick={() => props.onResume(unsaved)}
        >
          Go on
        </Button>
      </>,
    );
  }

  function cardOf(list: StoredList): JSX.Element {
    if ('draft' in list) {
      return unsavedCard(list);
    }
    return 'fault' in list ? brokenCard(list.id, list.fault) : ownCard(list);
  }

  function brokenCard(id: string, fault: string): JSX.Element {
    const name = 'A list that cannot be read';
    return card(id, name, fault, <>{tool(Trash, 'Delete this list', () => props.onDelete(id))}</>);
  }

  return (
    <>
      <PasteBox takesFocus text={props.lines} onType={props.onLines} onRead={props.onRead}>
        <Button icon={Keyboard} onClick={() => props.onEdit()}>
          Type them one by one
        </Button>
        <HideAnswers />
      </PasteBox>
      <h3 class={styles.heading}>On this device</h3>
      <ul class={styles.lists} aria-label="Lists">
        <For each={props.lists}>{(list) => cardOf(list)}</For>
        {card(null, SHIPPED_NAME, 'The game’s own, for all ages', playButton(null, SHIPPED_NAME))}
      </ul>
      <Show when={sharing.isOpen() && offered} keyed>
        {(list) => (
          <ShareDialog
            game="wheel"
            name={list.name}
            content={contentOf(list)}
            onDownload={() => exportList(draftOfList(list))}
            onClose={sharing.close}
          />
        )}
      </Show>
    </>
  );
}
