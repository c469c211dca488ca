import Download from 'lucide-solid/icons/download';
import Film from 'lucide-solid/icons/film';
import Play from 'lucide-solid/icons/play';
import Trash from 'lucide-solid/icons/trash';
import WarningSign from 'lucide-solid/icons/triangle-exclamation-point';
import { createMemo, createSignal, createUniqueId, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { inThousands } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/TextField';
import { canContinue } from '../storage/games';
import type { ListedGame } from '../storage/games';
import styles from './RecordList.module.css';
import { entryOf, rowOf, search } from './rows';

/** However long the history, only so many rows are drawn at a time. */
const PAGE = 40;

export interface RecordListProps {
  readonly games: readonly ListedGame[];
  /** The game on the screen, which cannot be deleted from under it. */
  readonly currentId?: string;
  /** The keys of stored values that cannot be read. */
  readonly unreadable: readonly string[];
  readonly onContinue: (id: string) => void;
  readonly onWatch: (id: string) => void;
  /** These two are given a game's id, or the key of something unreadable. */
  readonly onDownload: (id: string) => void;
  readonly onDelete: (id: string) => void;
}

export function RecordList(props: RecordListProps): JSX.Element {
  const [typed, setTyped] = createSignal('');
  const [shownCount, setShownCount] = createSignal(PAGE);
  const found = createMemo(() => search(props.games, typed()));
  const later = (): number => found().length - shownCount();

  function item(
    id: string,
    picture: JSX.Element,
    words: JSX.Element,
    buttons?: JSX.Element,
  ): JSX.Element {
    const nameId = createUniqueId();
    return (
      <li class={styles.row} aria-current={id === props.currentId}>
        {picture}
        <p id={nameId} class={styles.words}>
          {words}
        </p>
        <div class={styles.actions} role="group" aria-labelledby={nameId}>
          {buttons}
          <Button
            look="quiet"
            icon={Download}
            aria-label="Download"
            title="Download"
            onClick={() => props.onDownload(id)}
          />
          <Button
            look="quiet"
            icon={Trash}
            aria-label="Delete"
            title="Delete"
            whyNot={
              id === props.currentId
                ? 'This game is on the screen. Start another first.'
                : undefined
            }
            onClick={() => props.onDelete(id)}
          />
        </div>
      </li>
    );
  }

  function gameItem(game: ListedGame): JSX.Element {
    const { title, result, facts } = rowOf(game);
    return item(
      game.id,
      <img src={entryOf(game.game)?.cover} alt="" width="64" height="48" />,
      <>
        <strong>
          {title}{' '}
          <Show when={game.id === props.currentId}>
            <mark>This game</mark>
          </Show>
        </strong>{' '}
        <span>{result}</span> <small>{facts}</small>
      </>,
      <>
        <Show when={canContinue(game) && game.id !== props.currentId}>
          <Button icon={Play} onClick={() => props.onContinue(game.id)}>
            Continue
          </Button>
        </Show>
        <Button icon={Film} onClick={() => props.onWatch(game.id)}>
          Watch
        </Button>
      </>,
    );
  }

  function unreadableItem(key: string): JSX.Element {
    return item(
      key,
      <WarningSign class={styles.sign} aria-hidden="true" />,
      <>
        <strong>Unreadable</strong> <small>Kept as it was: {key}</small>
      </>,
    );
  }

  return (
    <Show
      when={props.games.length + props.unreadable.length > 0}
      fallback={<p class={styles.empty}>No game is saved on this device yet.</p>}
    >
      <Show when={props.games.length > 5}>
        <div class={styles.search}>
          <TextField label="Search" hint="A game or a player" value={typed()} onInput={setTyped} />
          <span>
            {inThousands(found().length)} of {inThousands(props.games.length)} games
          </span>
        </div>
      </Show>
      <ul class={styles.list}>
        <For each={props.unreadable}>{unreadableItem}</For>
        <For each={found().slice(0, shownCount())}>{gameItem}</For>
      </ul>
      <Show when={later() > 0}>
        <Button class={styles.more} data-repeats onClick={() => setShownCount(shownCount() + PAGE)}>
          Show {Math.min(PAGE, later())} older games
        </Button>
      </Show>
    </Show>
  );
}
