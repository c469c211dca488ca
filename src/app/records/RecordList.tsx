import Download from 'lucide-solid/icons/download';
import Film from 'lucide-solid/icons/film';
import Trash from 'lucide-solid/icons/trash';
import WarningSign from 'lucide-solid/icons/triangle-exclamation-point';
import { createUniqueId, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import styles from './RecordList.module.css';
import type { Row } from './rows';

export interface RecordListProps {
  readonly rows: readonly Row[];
  readonly onWatch: (row: Row) => void;
  readonly onDownload: (row: Row) => void;
  readonly onDelete: (key: string) => void;
  readonly onContinue: () => void;
}

export function RecordList(props: RecordListProps): JSX.Element {
  function item(row: Row): JSX.Element {
    const nameId = createUniqueId();
    return (
      <li class={styles.row}>
        <Show when={row.cover} fallback={<WarningSign class={styles.sign} aria-hidden="true" />}>
          <img src={row.cover} alt="" width="64" height="48" />
        </Show>
        <p id={nameId} class={styles.words}>
          <strong>{row.title}</strong> <span>{row.facts}</span>
        </p>
        <div class={styles.actions} role="group" aria-labelledby={nameId}>
          <Show when={row.address}>
            <a href={row.address} onClick={() => props.onContinue()}>
              Continue
            </a>
          </Show>
          <Show when={row.canWatch}>
            <Button icon={Film} onClick={() => props.onWatch(row)}>
              Watch
            </Button>
          </Show>
          <Button icon={Download} onClick={() => props.onDownload(row)}>
            Download
          </Button>
          <Show when={row.key}>
            {(key) => (
              <Button
                look="quiet"
                icon={Trash}
                aria-label="Delete"
                title="Delete"
                onClick={() => props.onDelete(key())}
              />
            )}
          </Show>
        </div>
      </li>
    );
  }

  return (
    <Show
      when={props.rows.length > 0}
      fallback={<p class={styles.empty}>No game is saved on this device yet.</p>}
    >
      <ul class={styles.list}>
        <For each={props.rows}>{item}</For>
      </ul>
    </Show>
  );
}
