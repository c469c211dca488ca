import CircleQuestionMark from 'lucide-solid/icons/circle-question-mark';
import Settings from 'lucide-solid/icons/settings';
import Volume2 from 'lucide-solid/icons/volume-2';
import VolumeX from 'lucide-solid/icons/volume-x';
import { createEffect, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { embedMachine } from '../../../machines/witch';
import { useFlow } from '../../app/hosting/flows';
import { clearAnnouncements } from '../../app/messages/announce';
import { applyAppearance } from '../../app/settings/appearance';
import { GameStage } from '../../app/hosting/GameStage';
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
  const { snapshot, send } = useFlow(embedMachine);
  const close = (): void => send({ type: 'CLOSE' });
  onCleanup(stopSound);
  onCleanup(clearAnnouncements);

  function Panel(panel: { readonly title: string; readonly children: JSX.Element }): JSX.Element {
    return (
      <Dialog
        isPartOfPlay
        title={panel.title}
        onClose={close}
        actions={
          <Button look="primary" onClick={close}>
            Back to the game
          </Button>
        }
      >
        <div data-beside-play>{panel.children}</div>
      </Dialog>
    );
  }

  return (
    <div ref={applyAppearance} class={styles.root} lang="en" data-embedded>
      <div class={styles.play} inert={!snapshot().matches('playing')}>
        <GameStage module={module} lobby={lobby} />
        <div class={styles.tools}>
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
            onClick={() => send({ type: 'OPEN_SETTINGS' })}
          />
          <Button
            look="quiet"
            icon={CircleQuestionMark}
            title="How to play"
            aria-label="How to play"
            onClick={() => send({ type: 'OPEN_HELP' })}
          />
        </div>
      </div>
      <Show when={snapshot().matches('settings')}>
        <Panel title="Settings">
          <SettingsFields />
        </Panel>
      </Show>
      <Show when={snapshot().matches('help')}>
        <Panel title="How to play">
          <witchModule.HowToPlay />
        </Panel>
      </Show>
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
