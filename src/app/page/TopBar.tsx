import type { LucideIcon } from 'lucide-solid';
import Settings from 'lucide-solid/icons/settings';
import Volume2 from 'lucide-solid/icons/volume-2';
import VolumeX from 'lucide-solid/icons/volume-x';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { changeSettings, settings } from '../settings/settings';
import { SettingsFields } from '../settings/SettingsFields';
import { useDialog } from '../hosting/dialog';
import styles from './TopBar.module.css';

export interface BarButtonProps {
  readonly icon: LucideIcon;
  /** On a narrow screen only a screen reader gets this. */
  readonly label: string;
  /** A fuller name, for a screen reader. It begins with the label. */
  readonly name?: string;
  readonly isPressed?: boolean;
  /** Left out on a phone, where the game has its own way to it. */
  readonly isOptional?: boolean;
  /** A click leaves the focus in the game, so that typing goes on there afterwards. */
  readonly leavesFocus?: boolean;
  readonly ref?: (button: HTMLButtonElement) => void;
  readonly onClick: () => void;
}

export function BarButton(props: BarButtonProps): JSX.Element {
  return (
    <Button
      ref={props.ref}
      look="quiet"
      class={props.isOptional ? styles.optional : undefined}
      icon={props.icon}
      aria-label={props.name}
      aria-pressed={props.isPressed}
      onMouseDown={(event) => props.leavesFocus && event.preventDefault()}
      onClick={props.onClick}
    >
      <span class={styles.label}>{props.label}</span>
    </Button>
  );
}

export interface TopBarProps {
  readonly title?: string;
  /** Buttons of the page, set before the shared ones. */
  readonly children?: JSX.Element;
}

export function TopBar(props: TopBarProps): JSX.Element {
  const settingsDialog = useDialog('Settings');
  return (
    <header class={styles.bar}>
      <a class={styles.brand} href="#/" aria-label="Statecade home">
        <img src="icon.svg" alt="" width="30" height="30" />
        <span class={props.title ? styles.label : undefined}>Statecade</span>
      </a>
      <Show when={props.title}>
        <h1 class={styles.title}>{props.title}</h1>
      </Show>
      <div class={styles.tools}>
        {props.children}
        <BarButton
          icon={settings().muted ? VolumeX : Volume2}
          label={settings().muted ? 'Unmute' : 'Mute'}
          onClick={() => changeSettings({ muted: !settings().muted })}
        />
        <BarButton icon={Settings} label="Settings" onClick={settingsDialog.open} />
      </div>
      <Show when={settingsDialog.isOpen()}>
        <Dialog title="Settings" onClose={settingsDialog.close}>
          <SettingsFields />
        </Dialog>
      </Show>
    </header>
  );
}
