import { createMemo, createResource, createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { EventObject, SnapshotFrom } from 'xstate';
import { realTime } from '../../../machines/kit';
import type { MatchRecord } from '../../../machines/kit';
import { askServer, createDevice, dialRoom } from '../../../machines/room';
import type { connectionMachine, Device, DeviceState, Reaction } from '../../../machines/room';
import { useFlow } from '../../app/hosting/flows';
import type { Flow } from '../../app/hosting/flows';
import { GAMES } from '../../app/routing/games';
import { reportFailure } from '../../app/storage/failure';
import { takeFounder } from './founder';
import { keepRecord } from './keep-record';
import { changeVisits, drawToken, forgetKey, keepKey, keyTo, visits } from './keys';
import type { RoomAddress } from './keys';
import { linkTo } from './links';
import { usePictures } from './pictures';

/** How long a reaction shows, in milliseconds. */
const REACTION_TIME = 3500;
const REACTIONS_SHOWN = 5;
const NOTICEABLE_DELAY = 800;

export interface ShownReaction {
  readonly name: string;
  readonly reaction: Reaction;
}

/** This device's stay in a room, for as long as the calling component lives. */
export interface Visit {
  readonly device: Device;
  readonly connection: Accessor<SnapshotFrom<typeof connectionMachine>>;
  /** Undefined until the room has let the device in. */
  readonly state: Accessor<DeviceState | undefined>;
  readonly reactions: Accessor<readonly ShownReaction[]>;
  /** For guests, and for this member on another device. */
  readonly link: Accessor<string>;
  readonly seatLink: Accessor<string>;
  /** Whether a move has been on its way for long enough to be noticed. */
  readonly isSending: Accessor<boolean>;
  /** The record of a finished game, if it has come during this stay. */
  recordOf(gameNumber: number): MatchRecord | undefined;
  move: Device['move'];
  join(name: string, isScreen: boolean): void;
  onCue(listener: (cue: EventObject) => void): void;
}

export function createVisit(address: RoomAddress): Visit {
  const key = keepKey(address);
  const [state, setState] = createSignal<DeviceState>();
  const [reactions, setReactions] = createSignal<readonly ShownReaction[]>([]);
  const [isSending, setSending] = createSignal(false);
  const [kept, setKept] = createSignal<{ gameNumber: number; record: MatchRecord }>();
  const cueListeners = new Set<(cue: EventObject) => void>();
  const newcomer = takeFounder(key.code);
  let flow: Flow<typeof connectionMachine> | undefined;

  const device = createDevice({
    token: key.token,
    dial: dialRoom(key.server, key.code),
    ticker: realTime,
    idPrefix: drawToken().slice(0, 8),
    recorded: () => keyTo(key)?.recorded ?? 0,
    // A device without a key asks too, so that a wrong code is told before a name is typed.
    startFlow: (machine) => (flow = useFlow(machine, { input: { newcomer } })).actor,
    onUpdate(next, cues, isWelcome) {
      if (isWelcome) {
        keepKey(key, { token: key.token, game: next.room.game });
      }
      setState(next);
      cues.forEach((cue) => cueListeners.forEach((listener) => listener(cue)));
    },
    onRecord(gameNumber, sent) {
      const { you, room } = state() ?? {};
      GAMES.find(({ id }) => id === sent.game)
        ?.load()
        .then(async ({ default: page }) => {
          const record = await keepRecord(page, sent);
          setKept({ gameNumber, record });
          keepKey(key, { recorded: gameNumber });
          return you === room?.host && page.module.onHosted?.(record.setup);
        })
        .catch(reportFailure);
    },
    onReaction(member, reaction) {
      const shown = {
        name: state()?.room.members.find(({ id }) => id === member)?.name ?? '',
        reaction,
      };
      setReactions((all) => [...all, shown].slice(-REACTIONS_SHOWN));
      setTimeout(() => setReactions((all) => all.filter((each) => each !== shown)), REACTION_TIME);
    },
  });
  const connection = flow?.snapshot ?? (() => device.flow.getSnapshot());
  const isConnected = createMemo(() => connection().matches({ online: 'connected' }));
  device.flow.subscribe(({ context }) => {
    if (context.refusal?.code === 'noSuchRoom' || context.refusal?.code === 'closed') {
      forgetKey(key);
    }
  });

  // A phone that wakes, or finds its network again, need not wait for the next try.
  const listening = new AbortController();
  const retry = (): unknown =>
    connection().matches('waiting') && device.flow.send({ type: 'RETRY' });
  addEventListener('online', retry, listening);
  addEventListener(
    'offline',
    () => device.flow.send({ type: 'CUT', refusal: { code: 'unreachable' } }),
    listening,
  );
  document.addEventListener('visibilitychange', retry, listening);
  onCleanup(() => listening.abort());

  const pictures = createMemo(() => (isConnected() && state()?.room.pictures) || []);
  // eslint-disable-next-line solid/reactivity -- an effect tracks it
  usePictures(key, pictures);
  const [facts] = createResource(isConnected, () => askServer(key.server).catch(() => undefined));
  const link = (): string => linkTo(key, facts.latest?.shareUrl ?? null);

  return {
    device,
    connection,
    state,
    reactions,
    link,
    seatLink: () => `${link()}?seat=${key.token}`,
    isSending,
    recordOf: (gameNumber) => (kept()?.gameNumber === gameNumber ? kept()?.record : undefined),
    move(...made) {
      const timer = setTimeout(() => setSending(true), NOTICEABLE_DELAY);
      return device.move(...made).finally(() => {
        clearTimeout(timer);
        setSending(false);
      });
    },
    join(name, isScreen) {
      changeVisits({ name: isScreen ? visits().name : name });
      device.flow.send({ type: 'JOIN', name, isScreen });
    },
    onCue(listener) {
      cueListeners.add(listener);
      onCleanup(() => cueListeners.delete(listener));
    },
  };
}
