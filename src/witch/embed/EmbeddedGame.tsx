import CircleQuestionMark from 'lucide-solid/icons/circle-question-mark';
import Pause from 'lucide-solid/icons/pause';
import Settings from 'lucide-solid/icons/settings';
import Volume2 from 'lucide-solid/icons/volume-2';
import VolumeX from 'lucide-solid/icons/volume-x';
import { createEffect, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { useDialog } from '../../app/hosting/dialog';
import type { DialogSwitch } from '../../app/hosting/dialog';
import { clearAnnouncements } from '../../app/messages/announce';
import { applyAppearance } from '../../app/settings/appearance';
import { GameStage } from '../../app/hosting/GameStage';
import { PauseDialog } from '../../app/hosting/PauseDialog';
import { LiveRegion } from '../../app/messages/LiveRegion';
import { createLobby } from '../../app/hosting/lobby';
import { dismissNotice, notices } from '../../app/messages/notices';
import { NoticeStack } from '../../app/messages/NoticeStack';
import { changeSettings, settings } from '../../app/settings/settings';
import { SettingsFields } from '../../app/settings/SettingsFields';
import { enableSound, isSoundBlocked, stopSound } from '../../app/sound/sound';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { resultOf } from '../play/bests';
import { witchModule } from '../module';
import styles from './EmbeddedGame.module.css';

interface PanelProps {
  readonly title: string;
  readonly dialog: DialogSwitch;
  readonly children: JSX.Element;
}

function Panel(props: PanelProps): JSX.Element {
  return (
    <Show when={props.dialog.isOpen()}>
      <Dialog
        isPartOfPlay
        interruptsPlay
        title={props.title}
        onClose={props.dialog.close}
        actions={
          <Button look="primary" onClick={props.dialog.close}>
            Back to the game
          </Button>
        }
      >
        <div data-beside-play>{props.children}</div>
      </Dialog>
    </Show>
  );
}

/** The game with as much of the shell as it needs inside another page. It has no saved game. */
export function EmbeddedGame(props: { readonly onScore: (score: number) => void }): JSX.Element {
  const module: typeof witchModule = {
    ...witchModule,
    Screen(screenProps) {
      createEffect(() => props.onScore(resultOf(screenProps.source.view()).score));
      return <witchModule.Screen {...screenProps} />;
    },
  };
  const lobby = createLobby(module);
  const settingsDialog = useDialog('Settings');
  const pause = useDialog('Pause');
  const help = useDialog('How to play');
  onCleanup(stopSound);
  onCleanup(clearAnnouncements);

  return (
    <div ref={applyAppearance} class={styles.root} lang="en" data-embedded>
      <div class={styles.play} inert={[pause, settingsDialog, help].some((each) => each.isOpen())}>
        <GameStage module={module} lobby={lobby} />
        <div class={styles.tools}>
          <Button
            look="quiet"
            icon={Pause}
            title="Pause"
            aria-label="Pause the game"
            onClick={pause.open}
          />
          <Button
            look="quiet"
            icon={settings().muted ? VolumeX : Volume2}
            title="Mute"
            aria-label="Mute"
            aria-pressed={settings().muted}
            onClick={() => changeSettings({ muted: !settings().muted })}
          />
          <Button
            look="quiet"
            icon={Settings}
            title="Settings"
            aria-label="Settings"
            onClick={settingsDialog.open}
          />
          <Button
            look="quiet"
            icon={CircleQuestionMark}
            title="How to play"
            aria-label="How to play"
            onClick={help.open}
          />
        </div>
      </div>
      <Show when={pause.isOpen()}>
        <PauseDialog isInsideGame onClose={pause.close} />
      </Show>
      <Panel title="Settings" dialog={settingsDialog}>
        <SettingsFields />
      </Panel>
      <Panel title="How to play" dialog={help}>
        <witchModule.HowToPlay />
      </Panel>
      <NoticeStack
        notices={notices()}
        isSoundBlocked={isSoundBlocked()}
        onDismiss={dismissNotice}
        onEnableSound={enableSound}
      />
      <LiveRegion />
    </div>
  );
}
