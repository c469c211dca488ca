import CircleQuestionMark from 'lucide-solid/icons/circle-question-mark';
import Workflow from 'lucide-solid/icons/workflow';
import { createMemo, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { MAX_SEED, seedFromText } from '../../../machines/kit';
import type { GameTypes } from '../../../machines/kit';
import { watchingMachine } from '../../../machines/shell';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { clearAnnouncements } from '../messages/announce';
import { useDialog } from './dialog';
import type { GameModule } from './game-module';
import styles from './GameHost.module.css';
import type { GamePage, GamePageProps } from '../routing/games';
import { GameStage } from './GameStage';
import { receiveRecords } from '../records/handed-record';
import { useFlow } from './flows';
import { useMatchHold } from './hold-match';
import { InspectorLoader } from './InspectorLoader';
import { createLobby } from './lobby';
import { onNeed } from '../../ui/on-need';
import { Page } from '../page/Page';
import { RecordsButton } from '../records/RecordsButton';
import type { ReplayProps } from '../replay/Replay';
import { saveStoreOf } from '../storage/saves';
import { stopSound } from '../sound/sound';
import { BarButton } from '../page/TopBar';

/** Any text will do as a seed, so that `?seed=friday` names a deal as well as `?seed=7` does. */
function seedOf(text: string): number {
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : seedFromText(text);
}

/** Makes a game's page: its saved match under the top bar. */
export function hostGame<Types extends GameTypes, Choice, Content>(
  module: GameModule<Types, Choice, Content>,
): GamePage {
  const Replay = onNeed<ReplayProps<Types, Choice>>(() => import('../replay/Replay'));

  function host(props: GamePageProps, seed?: string, preset?: string): JSX.Element {
    const fixedSeed = seed === undefined ? undefined : seedOf(seed);
    const store = saveStoreOf(module, fixedSeed, preset);
    const lobby = createLobby(module, { fixedSeed, preset, store });
    const help = useDialog('How to play');
    let inspectButton: HTMLButtonElement | undefined;
    function closeInspector(): void {
      inspectButton?.focus();
      props.onInspect(false);
    }
    const watching = useFlow(
      watchingMachine.provide({
        actions: { goBack: ({ context }) => location.assign(context.cameFrom ?? '#/') },
      }),
    );
    const watched = createMemo(() => watching.snapshot().context.record);
    receiveRecords(store.key, ({ purpose, record, cameFrom = null }) => {
      if (purpose === 'watch') {
        watching.send({ type: 'WATCH', record, cameFrom });
      } else {
        watching.send({ type: 'PLAY_ON' });
        lobby.open(record);
      }
    });
    const closeReplay = (): void => watching.send({ type: 'CLOSE' });
    useMatchHold(lobby.match, () => watched() !== null);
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
            <RecordsButton match={lobby.match()} saveKey={store.key} />
            <BarButton icon={CircleQuestionMark} label="How to play" onClick={help.open} />
          </>
        }
      >
        <div class={styles.room}>
          <div class={styles.game}>
            <Show when={watched()} keyed fallback={<GameStage module={module} lobby={lobby} />}>
              {(record) => <Replay module={module} record={record} onClose={closeReplay} />}
            </Show>
          </div>
          <Show when={props.query.has('inspect') && !watched() && lobby.hosted()} keyed>
            {({ match, source }) => (
              <InspectorLoader
                match={match}
                seat={source.view().seat}
                usesStately={props.query.get('inspect') === 'stately'}
                onClose={closeInspector}
              />
            )}
          </Show>
        </div>
        <Show when={help.isOpen()}>
          <Dialog
            title="How to play"
            onClose={help.close}
            actions={
              <Button look="primary" onClick={help.close}>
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
