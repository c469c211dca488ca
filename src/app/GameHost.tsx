import CircleQuestionMark from 'lucide-solid/icons/circle-question-mark';
import Workflow from 'lucide-solid/icons/workflow';
import { createSignal, onCleanup, Show } from 'solid-js';
import type { Component, JSX } from 'solid-js';
import { MAX_SEED, seedFromText } from '../../machines/kit';
import type { GameTypes } from '../../machines/kit';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { clearAnnouncements } from './announce';
import type { GameModule } from './game-module';
import styles from './GameHost.module.css';
import type { GamePageProps } from './games';
import { GameStage } from './GameStage';
import { InspectorSlot } from './InspectorSlot';
import { createLobby } from './lobby';
import { Page } from './Page';
import { saveSlotOf } from './saves';
import { stopSound } from './sound';
import { BarButton } from './TopBar';

/** Any text will do as a seed, so that `?seed=friday` names a deal as well as `?seed=7` does. */
function seedOf(text: string): number {
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : seedFromText(text);
}

/** Makes a game's page: its saved match under the top bar. */
export function hostGame<Types extends GameTypes, Choice, Content>(
  module: GameModule<Types, Choice, Content>,
): Component<GamePageProps> {
  function host(fixedSeed: number | undefined, props: GamePageProps): JSX.Element {
    const lobby = createLobby(module, { fixedSeed, slot: saveSlotOf(module.game, fixedSeed) });
    const [isHelpOpen, setHelpOpen] = createSignal(false);
    let inspectButton: HTMLButtonElement | undefined;
    function closeInspector(): void {
      inspectButton?.focus();
      props.onInspect(false);
    }
    onCleanup(stopSound);
    onCleanup(clearAnnouncements);

    return (
      <Page
        title={props.title}
        tools={
          <>
            <BarButton
              ref={(button) => (inspectButton = button)}
              icon={Workflow}
              label="Inspect"
              isPressed={props.inspect !== undefined}
              onClick={() => props.onInspect(props.inspect === undefined)}
            />
            <BarButton
              icon={CircleQuestionMark}
              label="How to play"
              onClick={() => setHelpOpen(true)}
            />
          </>
        }
      >
        <div class={styles.room}>
          <div class={styles.game}>
            <GameStage module={module} lobby={lobby} />
          </div>
          <Show when={props.inspect !== undefined && lobby.match()} keyed>
            {(match) => (
              <InspectorSlot
                match={match}
                usesStately={props.inspect === 'stately'}
                onClose={closeInspector}
              />
            )}
          </Show>
        </div>
        <Show when={isHelpOpen()}>
          <Dialog
            title="How to play"
            onClose={() => setHelpOpen(false)}
            actions={
              <Button look="primary" onClick={() => setHelpOpen(false)}>
                Got it
              </Button>
            }
          >
            <module.HowToPlay />
          </Dialog>
        </Show>
      </Page>
    );
  }

  return (props) => (
    <Show when={`?${props.seed ?? ''}`} keyed>
      {(query) => host(query === '?' ? undefined : seedOf(query.slice(1)), props)}
    </Show>
  );
}
