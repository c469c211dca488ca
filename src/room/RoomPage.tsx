import CircleQuestionMark from 'lucide-solid/icons/circle-question-mark';
import ConciergeBell from 'lucide-solid/icons/concierge-bell';
import Pause from 'lucide-solid/icons/pause';
import Users from 'lucide-solid/icons/users';
import Workflow from 'lucide-solid/icons/workflow';
import { createMemo, createResource, onCleanup, Show, untrack } from 'solid-js';
import type { Accessor, JSX } from 'solid-js';
import { describeRoomRefusal, mayPass } from '../../machines/room';
import type { DeviceState, Request } from '../../machines/room';
import { useDialog } from '../app/hosting/dialog';
import host from '../app/hosting/GameHost.module.css';
import { HowToPlayDialog } from '../app/hosting/HowToPlayDialog';
import { useNotice } from '../app/hosting/notice';
import { clearAnnouncements } from '../app/messages/announce';
import { Page } from '../app/page/Page';
import { BarButton } from '../app/page/TopBar';
import { RecordsButton } from '../app/records/RecordsButton';
import { GAMES } from '../app/routing/games';
import { stopSound } from '../app/sound/sound';
import { Loading } from '../ui/Loading';
import { onNeed } from '../ui/on-need';
import { Arrival } from './Arrival';
import { Gathering } from './Gathering';
import { seatCardsOf } from './people/seats';
import { createYourTurn } from './play/attention';
import { Reactions } from './play/Reactions';
import { RoomDesk } from './play/RoomDesk';
import { RoomGame } from './play/RoomGame';
import { Strip } from './play/Strip';
import styles from './room.module.css';
import { RoomDialog } from './RoomDialog';
import { visits } from './visit/keys';
import type { RoomAddress } from './visit/keys';
import { createVisit } from './visit/visit';

const RoomInspector = onNeed(() => import('./inspect/RoomInspector'));

function newsOf({ you, room }: DeviceState, isSending: boolean): string | undefined {
  const isHost = you === room.host;
  if (room.phase === 'over') {
    const hasRecord = isHost || room.members.some(({ id, seat }) => id === you && seat !== null);
    return `${hasRecord ? 'Saved in your Records. ' : ''}${isHost ? 'Change the seats under Room.' : 'The host starts the next game.'}`;
  }
  return isSending
    ? 'Sending your move…'
    : isHost && room.isHostAway
      ? 'You stand in for the host.'
      : undefined;
}

/** A device's whole stay in one room. */
export function RoomPage(props: RoomAddress): JSX.Element {
  const visit = untrack(() => createVisit(props));
  const { connection, device } = visit;
  const isOutside = (): boolean =>
    !mayPass(connection().context.refusal ?? { code: 'unreachable' }) ||
    connection().matches('naming');
  const inside = (): DeviceState | undefined => (isOutside() ? undefined : visit.state());
  const entry = createMemo(() => GAMES.find(({ id }) => id === visit.state()?.room.game));
  const [page] = createResource(entry, async (found) => (await found.load()).default);
  function title(): string {
    const view = visit.state()?.table?.view;
    const module = page.state === 'ready' ? page().module : undefined;
    return (view && module?.titleOf?.(view)) ?? entry()?.title ?? 'Room';
  }
  const isConnected = createMemo(() => connection().matches({ online: 'connected' }));
  const isYourTurn = createYourTurn(inside);
  const people = useDialog('Room');
  const help = useDialog('How to play');
  const desk = useDialog('Host’s desk');
  const inspector = useDialog('Inspector');
  const notice = useNotice();
  onCleanup(stopSound);
  onCleanup(clearAnnouncements);

  function command(request: Request): void {
    notice.clear();
    void device
      .ask(request)
      .then(
        (refusal) =>
          refusal && refusal.code !== 'game' && notice.show(describeRoomRefusal(refusal)),
      );
  }

  function alert(): string | undefined {
    const { refusal } = connection().context;
    return refusal ? `${describeRoomRefusal(refusal)} Reconnecting…` : notice.text();
  }

  const tools = (state: Accessor<DeviceState>): JSX.Element => (
    <>
      <Show when={state().you === state().room.host && state().room.phase === 'playing'}>
        <BarButton
          icon={Pause}
          label="Pause"
          name="Pause the game"
          onClick={() => command({ type: 'PAUSE' })}
        />
      </Show>
      <Show when={state().table?.desk}>
        <BarButton
          icon={ConciergeBell}
          label="Host"
          name="Host’s desk"
          isPressed={desk.isOpen()}
          onClick={() => (desk.isOpen() ? desk.close() : desk.open())}
        />
      </Show>
      <Show when={state().room.phase === 'over'}>
        <RecordsButton />
      </Show>
      <BarButton icon={Users} label="Room" onClick={people.open} />
      <BarButton
        icon={Workflow}
        label="Inspect"
        isPressed={inspector.isOpen()}
        onClick={() => (inspector.isOpen() ? inspector.close() : inspector.open())}
      />
      <BarButton icon={CircleQuestionMark} label="How to play" onClick={help.open} />
    </>
  );

  const room = (state: Accessor<DeviceState>): JSX.Element => (
    <div class={host.room}>
      <div class={`${host.game} ${styles.column}`}>
        <Show when={state().table || alert()}>
          <Strip
            cards={seatCardsOf(state().room, state().table)}
            yourSeat={state().table?.view.seat ?? null}
            now={device.now}
            alert={alert()}
            news={newsOf(state(), visit.isSending())}
          >
            <Reactions
              shown={visit.reactions()}
              onReact={(reaction) => void device.ask({ type: 'REACT', reaction })}
            />
          </Strip>
        </Show>
        <div class={host.game}>
          <Show
            when={state().table && state().room.gameNumber}
            keyed
            fallback={
              <Gathering
                state={state()}
                code={props.code}
                link={visit.link()}
                onCommand={command}
              />
            }
          >
            {(gameNumber) => (
              <Show when={page()} fallback={<Loading label="Loading…" />}>
                {(loaded) => (
                  <Show when={state().table}>
                    {(table) => (
                      <RoomGame
                        visit={visit}
                        state={state()}
                        title={title()}
                        gameNumber={gameNumber}
                        view={table().view}
                        module={loaded().module}
                      />
                    )}
                  </Show>
                )}
              </Show>
            )}
          </Show>
        </div>
      </div>
      <Show when={desk.isOpen() && state().table?.desk}>
        {(view) => (
          <RoomDesk
            title={title()}
            view={view()}
            you={state().room.members.find(({ id }) => id === state().you)}
            position={{ game: state().room.gameNumber, seen: state().table?.view.moveCount ?? 0 }}
            isConnected={isConnected()}
            onRequest={command}
            onClose={desk.close}
          />
        )}
      </Show>
      <Show when={inspector.isOpen() && page()}>
        {(loaded) => (
          <RoomInspector game={loaded().game} state={state()} onClose={inspector.close} />
        )}
      </Show>
      <Show when={people.isOpen()}>
        <RoomDialog
          state={state()}
          code={props.code}
          link={visit.link()}
          seatLink={visit.seatLink()}
          refusal={notice.text()}
          onCommand={command}
          onClose={people.close}
        />
      </Show>
      <Show when={help.isOpen() && page()}>
        {(loaded) => <HowToPlayDialog rules={loaded().module.HowToPlay} onClose={help.close} />}
      </Show>
    </div>
  );

  return (
    <Page
      title={title()}
      news={isYourTurn() ? 'Your turn' : undefined}
      tools={<Show when={inside()}>{tools}</Show>}
    >
      <Show
        when={inside()}
        fallback={
          <Arrival
            code={props.code}
            step={
              (['naming', 'refused'] as const).find((step) => connection().matches(step)) ??
              'joining'
            }
            refusal={connection().context.refusal}
            name={visits().name}
            onJoin={visit.join}
            onRetry={() => device.flow.send({ type: 'RETRY' })}
          />
        }
      >
        {room}
      </Show>
    </Page>
  );
}
