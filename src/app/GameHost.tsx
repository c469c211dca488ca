import CircleQuestionMark from 'lucide-solid/icons/circle-question-mark';
import Workflow from 'lucide-solid/icons/workflow';
import { createEffect, createMemo, createSignal, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { MAX_SEED, seedFromText } from '../../machines/kit';
import type { GameTypes } from '../../machines/kit';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { clearAnnouncements } from './announce';
import type { GameModule } from './game-module';
import styles from './GameHost.module.css';
import type { GamePage, GamePageProps } from './games';
import { GameStage } from './GameStage';
import { receiveRecords } from './handed-record';
import type { HandedRecord } from './handed-record';
import { InspectorSlot } from './InspectorSlot';
import { createLobby } from './lobby';
import { onNeed } from './on-need';
import { Page } from './Page';
import { RecordsButton } from './RecordsButton';
import type { ReplayProps } from './replay/Replay';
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
): GamePage {
  const Replay = onNeed<ReplayProps<Types, Choice>>(() => import('./replay/Replay'));

  function host(props: GamePageProps, seed?: string, preset?: string): JSX.Element {
    const fixedSeed = seed === undefined ? undefined : seedOf(seed);
    const slot = saveSlotOf(module, fixedSeed, preset);
    const lobby = createLobby(module, { fixedSeed, preset, slot });
    const [isHelpOpen, setHelpOpen] = createSignal(false);
    let inspectButton: HTMLButtonElement | undefined;
    function closeInspector(): void {
      inspectButton?.focus();
      props.onInspect(false);
    }
    const [watched, setWatched] = createSignal<HandedRecord>();
    receiveRecords(slot.key, (handed) => {
      setWatched(handed.purpose === 'watch' ? handed : undefined);
      return handed.purpose === 'play' && lobby.open(handed.record);
    });
    function closeReplay(): void {
      const cameFrom = watched()?.cameFrom;
      if (cameFrom) {
        location.hash = cameFrom;
      } else {
        setWatched(undefined);
      }
    }
    createEffect(() => {
      const match = lobby.match();
      if ((watched() || lobby.isOvertaken()) && match?.mode() === 'live') {
        match.pause();
        onCleanup(match.resume);
      }
    });
    onCleanup(stopSound);
    onCleanup(clearAnnouncements);

    return (
      <Page
        title={props.title}
        tools={
          <>
            <Show when={!watched()}>
              <BarButton
                ref={(button) => (inspectButton = button)}
                icon={Workflow}
                label="Inspect"
                isPressed={props.query.has('inspect')}
                onClick={() => props.onInspect(!props.query.has('inspect'))}
              />
            </Show>
            <RecordsButton match={lobby.match()} saveKey={slot.key} />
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
            <Show when={watched()} keyed fallback={<GameStage module={module} lobby={lobby} />}>
              {({ record }) => <Replay module={module} record={record} onClose={closeReplay} />}
            </Show>
          </div>
          <Show when={props.query.has('inspect') && !watched() && lobby.match()} keyed>
            {(match) => (
              <InspectorSlot
                match={match}
                usesStately={props.query.get('inspect') === 'stately'}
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

  // Another seed or preset is another match, so either one builds the page afresh.
  function HostedGame(props: GamePageProps): JSX.Element {
    const seed = createMemo(() => props.query.get('seed') || undefined);
    const preset = createMemo(
      () => (module.presetKey && props.query.get(module.presetKey)) || undefined,
    );
    return (
      <Show when={{ seed: seed(), preset: preset() }} keyed>
        {(address) => host(props, address.seed, address.preset)}
      </Show>
    );
  }
  return Object.assign(HostedGame, { game: module.game });
}
