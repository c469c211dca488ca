import Volume2 from 'lucide-solid/icons/volume-2';
import X from 'lucide-solid/icons/x';
import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import type { Notice } from './notices';
import styles from './NoticeStack.module.css';

export interface NoticeStackProps {
  readonly notices: readonly Notice[];
  readonly isSoundBlocked: boolean;
  readonly onDismiss: (notice: Notice) => void;
  readonly onEnableSound: () => void;
}

export function NoticeStack(props: NoticeStackProps): JSX.Element {
  return (
    <aside class={styles.stack} aria-label="Notices">
      <Show when={props.isSoundBlocked}>
        <Button look="primary" icon={Volume2} onClick={props.onEnableSound}>
          Tap to enable sound
        </Button>
      </Show>
      <For each={props.notices}>
        {(notice) => (
          <div class={styles.notice}>
            <p role="alert">{notice.text}</p>
            <Show when={notice.action}>
              {(action) => <Button onClick={action().run}>{action().label}</Button>}
            </Show>
            <Button
              look="quiet"
              icon={X}
              aria-label="Dismiss"
              onClick={() => props.onDismiss(notice)}
            />
          </div>
        )}
      </For>
    </aside>
  );
}
