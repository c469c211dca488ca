import Download from 'lucide-solid/icons/download';
import Keyboard from 'lucide-solid/icons/keyboard';
import Pencil from 'lucide-solid/icons/pencil';
import Play from 'lucide-solid/icons/play';
import RotateCcw from 'lucide-solid/icons/rotate-ccw';
import Trash from 'lucide-solid/icons/trash';
import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { inThousands } from '../../../machines/kit';
import { countOf } from '../../../machines/wheel';
import type { ListSource, OwnList, StoredList } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { countShown, forgetShown, historyKeyOf } from './history';
import { HideAnswers } from './HideAnswers';
import styles from './SavedLists.module.css';
import { PasteBox } from './PasteBox';
import { SHIPPED_NAME } from './store';
import { exportList } from './transfer';

export interface SavedListsProps {
  readonly lists: readonly StoredList[];
  /** The list in play. */
  readonly listId: string | null;
  readonly onRead: (source: ListSource) => void;
  /** Without a list, it begins an empty one. */
  readonly onEdit: (list?: OwnList) => void;
  readonly onChoose: (listId: string | null) => void;
  readonly onDelete: (listId: string) => void;
}

export function SavedLists(props: SavedListsProps): JSX.Element {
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
    const { id, name, order, puzzles } = list;
    const shown = countShown(historyKeyOf(id), puzzles);
    const notes = [
      countOf(puzzles.length, 'puzzle'),
      order === 'inOrder' ? 'in order' : 'shuffled',
    ];
    function startOver(): void {
      forgetShown(historyKeyOf(id));
      props.onChoose(id);
    }
    return card(
      id,
      name,
      [...notes, ...(shown > 0 ? [`${inThousands(shown)} played`] : [])].join(' · '),
      <>
        <Show when={shown > 0}>{tool(RotateCcw, `Start ${name} over`, startOver)}</Show>
        {tool(Pencil, `Edit ${name}`, () => props.onEdit(list))}
        {tool(Download, `Export ${name}`, () => exportList(list))}
        {tool(Trash, `Delete ${name}`, () => props.onDelete(id))}
        {playButton(id, name)}
      </>,
    );
  }

  function brokenCard(id: string, fault: string): JSX.Element {
    const name = 'A list that cannot be read';
    return card(id, name, fault, <>{tool(Trash, 'Delete this list', () => props.onDelete(id))}</>);
  }

  return (
    <>
      <PasteBox takesFocus onRead={props.onRead}>
        <Button icon={Keyboard} onClick={() => props.onEdit()}>
          Type them one by one
        </Button>
        <HideAnswers />
      </PasteBox>
      <h3 class={styles.heading}>On this device</h3>
      <ul class={styles.lists} aria-label="Lists">
        <For each={props.lists}>
          {(list) => ('fault' in list ? brokenCard(list.id, list.fault) : ownCard(list))}
        </For>
        {card(null, SHIPPED_NAME, 'The game’s own, for all ages', playButton(null, SHIPPED_NAME))}
      </ul>
    </>
  );
}
