import Download from 'lucide-solid/icons/download';
import Pencil from 'lucide-solid/icons/pencil';
import Play from 'lucide-solid/icons/play';
import Share2 from 'lucide-solid/icons/share-2';
import Trash from 'lucide-solid/icons/trash';
import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { counted } from '../../../machines/kit';
import type { ThemeSummary } from '../../../machines/witch';
import { useDialog } from '../../app/hosting/dialog';
import { Button } from '../../ui/Button';
import type { ButtonProps } from '../../ui/Button';
import { ShareTheme } from './ShareTheme';
import styles from './ThemeCard.module.css';

export interface ThemeCardProps {
  readonly theme: ThemeSummary;
  readonly isCurrent: boolean;
  readonly isOwn: boolean;
  readonly hasUnsavedWork?: boolean;
  /** Why the theme cannot be edited, exported or deleted just now. */
  readonly whyBusy?: string;
  readonly onPlay: () => void;
  readonly onEdit: () => void;
  readonly onExport: () => void;
  readonly onDelete: () => void;
}

export function ThemeCard(props: ThemeCardProps): JSX.Element {
  const sharing = useDialog('Share');
  function Tool(tool: Pick<ButtonProps, 'title' | 'icon' | 'onClick'>): JSX.Element {
    return <Button {...tool} look="quiet" aria-label={tool.title} whyNot={props.whyBusy} />;
  }

  return (
    <article class={styles.card} aria-label={props.theme.title} aria-current={props.isCurrent}>
      <div class={props.theme.words ? styles.words : styles.faces}>
        <For each={props.theme.faceUrls}>{(url) => <img src={url} alt="" />}</For>
        <For each={props.theme.words}>
          {(text) => (
            <span aria-hidden="true" dir="auto">
              {text}
            </span>
          )}
        </For>
      </div>
      <h3>{props.theme.title}</h3>
      <p>
        {props.theme.fault ??
          counted(props.theme.characterCount, props.theme.words ? 'pair' : 'character')}
        <Show when={props.isCurrent}> · playing now</Show>
        <Show when={props.hasUnsavedWork}>
          {' '}
          · <b>unsaved changes</b>
        </Show>
      </p>
      <div class={styles.buttons}>
        <Button look="primary" icon={Play} whyNot={props.theme.fault} onClick={props.onPlay}>
          Play
        </Button>
        <Show when={props.isOwn}>
          <Tool title="Edit" icon={Pencil} onClick={props.onEdit} />
          <Tool title="Share" icon={Share2} onClick={sharing.open} />
          <Tool title="Export" icon={Download} onClick={props.onExport} />
          <Tool title="Delete" icon={Trash} onClick={props.onDelete} />
        </Show>
      </div>
      <Show when={sharing.isOpen()}>
        <ShareTheme theme={props.theme} onDownload={props.onExport} onClose={sharing.close} />
      </Show>
    </article>
  );
}
