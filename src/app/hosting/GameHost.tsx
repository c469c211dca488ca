import CircleQuestionMark from 'lucide-solid/icons/circle-question-mark';
import ConciergeBell from 'lucide-solid/icons/concierge-bell';
import Pause from 'lucide-solid/icons/pause';
import Users from 'lucide-solid/icons/users';
import Workflow from 'lucide-solid/icons/workflow';
import { createMemo, createResource, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { GameTypes, MatchRecord } from '../../../machines/kit';
import { watchingMachine } from '../../../machines/shell';
import { clearAnnouncements } from '../messages/announce';
import { readPresenterId } from '../desk/presenter-id';
import { useDialog } from './dialog';
import type { GameModule } from './game-module';
import styles from './GameHost.module.css';
import type { GamePage, GamePageProps } from '../routing/games';
import { GameStage } from './GameStage';
import { receiveRecords } from '../records/handed-record';
import { useFlow } from './flows';
import { HowToPlayDialog } from './HowToPlayDialog';
import { PauseDialog } from './PauseDialog';
import { InspectorLoader } from './InspectorLoader';
import { createLobby } from './lobby';
import { onNeed } from '../../ui/on-need';
import { Page } from '../page/Page';
import { RecordsButton } from '../records/RecordsButton';
import type { WatchedProps } from '../replay/Watched';
import { reportFailure } from '../storage/failure';
import { addressOf } from '../storage/games';
import type { StoredGame } from '../storage/games';
import { readCurrentGame } from '../storage/history';
import { Loading } from '../../ui/Loading';
import { factsOf } from './facts';
import { stopSound } from '../sound/sound';
import { BarButton } from '../page/TopBar';
import { visitOf } from './visit';
import type { Visit } from './visit';

const MatchDesk = onNeed(() => import('../desk/MatchDesk'));
const InviteDialog = onNeed(() => import('../../room/invite/InviteDialog'));

/** Makes a game's page: its saved match under the top bar. */
export function hostGame<Types extends GameTypes, Choice, Content>(
  module: GameModule<Types, Choice, Content>,
): GamePage {
  const Watched = onNeed<WatchedProps<Types, Choice>>(() => import('../replay/Watched'));

  const addressFor = ({ query }: Visit<Choice>): string =>
    addressOf({ game: module.game.id, query });

  function host(props: GamePageProps, visit: Visit<Choice>, current?: StoredGame): JSX.Element {
    if (visit.refusal) {
      return <Page title={props.title}>{visit.refusal()}</Page>;
    }
    const pause = useDialog('Pause');
    const help = useDialog('How to play');
    const desk = useDialog('Host’s desk');
    const summary = useDialog('Summary');
    // Once it is there it stays, since a presenter's window may be open.
    const needsDesk = createMemo(
      (was) => was || desk.isOpen() || summary.isOpen(),
      readPresenterId() !== null,
    );
    const inviting = useDialog('Play with friends');
    let offered: { readonly choice: Choice } | undefined;
    function invite(choice: Choice): void {
      offered = { choice };
      inviting.open();
    }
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
    const lobby = createLobby(module, {
      ...visit,
      invite,
      openSummary: summary.open,
      review: (record) => watching.send({ type: 'REVIEW', record, cameFrom: null }),
      saving: { query: visit.query, current },
      isHidden: () => watched() !== null,
    });
    function playOn(record: MatchRecord, stored?: StoredGame): void {
      watching.send({ type: 'PLAY_ON' });
      lobby.open(record, stored);
    }
    receiveRecords(addressFor(visit), ({ purpose, record, stored, cameFrom = null }) => {
      if (purpose === 'play') {
        playOn(record, stored);
      } else {
        watching.send({ type: purpose === 'watch' ? 'WATCH' : 'REVIEW', record, cameFrom });
      }
    });
    onCleanup(stopSound);
    onCleanup(clearAnnouncements);
    const title = createMemo(() => {
      const view = lobby.hosted()?.source.view();
      return (view && module.titleOf?.(view)) ?? props.title;
    });

    return (
      <Page
        title={title()}
        tools={
          <>
            <Show when={!watched() && lobby.hosted()}>
              {(hosted) => (
                <BarButton
                  icon={Users}
                  label="Play with friends"
                  isOptional
                  onClick={() => invite(hosted().controls.choice())}
                />
              )}
            </Show>
            <Show when={!watched() && module.game.desk}>
              <BarButton
                icon={ConciergeBell}
                label="Host"
                name="Host’s desk"
                isPressed={desk.isOpen()}
                onClick={() => (desk.isOpen() ? desk.close() : desk.open())}
              />
            </Show>
            <Show when={!watched()}>
              <BarButton
                icon={Pause}
                label="Pause"
                leavesFocus
                name="Pause the game"
                onClick={pause.open}
              />
              <BarButton
                ref={(button) => (inspectButton = button)}
                icon={Workflow}
                label="Inspect"
                isPressed={props.query.has('inspect')}
                onClick={() => props.onInspect(!props.query.has('inspect'))}
              />
            </Show>
            <RecordsButton match={lobby.match()} gameId={lobby.gameId()} isKept={lobby.isKept()} />
            <BarButton icon={CircleQuestionMark} label="How to play" onClick={help.open} />
          </>
        }
      >
        {visit.strip?.()}
        <div class={styles.room}>
          <div class={styles.game}>
            <Show when={watched()} keyed fallback={<GameStage module={module} lobby={lobby} />}>
              {(record) => (
                <Watched
                  module={module}
                  record={record}
                  watching={watching}
                  lobby={lobby}
                  onPlayOn={playOn}
                  onClose={() => watching.send({ type: 'CLOSE' })}
                />
              )}
            </Show>
          </div>
          <Show when={needsDesk() && !watched() && lobby.match()} keyed>
            {(match) => (
              <MatchDesk
                title={title()}
                match={match}
                panel={desk}
                summary={summary}
                pause={pause}
                onClose={desk.close}
              />
            )}
          </Show>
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
        <Show when={pause.isOpen()}>
          <PauseDialog onClose={pause.close} />
        </Show>
        <Show when={help.isOpen()}>
          <HowToPlayDialog rules={module.HowToPlay} onClose={help.close} />
        </Show>
        <Show when={inviting.isOpen() && offered} keyed>
          {({ choice }) => (
            <InviteDialog
              game={module.game.id}
              plan={() => module.planRoom(choice)}
              onClose={inviting.close}
            />
          )}
        </Show>
      </Page>
    );
  }

  // Another seed, preset or link is another match, so each one builds the page afresh.
  function HostedGame(props: GamePageProps): JSX.Element {
    const asked = createMemo(() => visitOf<Choice>(props.query, module.presetKey), undefined, {
      equals: (one, other) => one.query === other.query,
    });
    const [opened] = createResource(asked, async ({ link, ...plain }) => {
      const visit =
        link === undefined
          ? plain
          : await (await import('../share/open-link')).openLink(module, link);
      const current = await readCurrentGame(addressFor(visit)).catch(
        (error: unknown) => void reportFailure(error),
      );
      return { visit, current };
    });
    const loading = (): JSX.Element => (
      <Page title={props.title}>
        <Loading label="Loading…" />
      </Page>
    );
    return (
      <Show when={!opened.loading && opened()} keyed fallback={loading()}>
        {({ visit, current }) => host(props, visit, current)}
      </Show>
    );
  }
  const facts: GamePage['factsOf'] = (snapshot) => factsOf(module, snapshot);
  // A room gives the screen only what the same game's rules have made.
  const anyModule = module as unknown as GamePage['module'];
  return Object.assign(HostedGame, { game: module.game, module: anyModule, factsOf: facts });
}
