/* The devices that are connected to a room. All that they learn of its game passes through here. */
import type { EventObject, StateValue } from 'xstate';
import { deskViewOf, PICTURE_PREFIX } from '../../kit';
import type { ActorSnapshot, RoomRules } from '../../kit';
import { diff } from '../delta';
import type { ChartView, Opening, RoomMessage, RoomView, TableView, Update } from '../protocol';
import type { RoomRefusal } from '../refusals';
import type { TableState } from './table';

/** A way to one device. */
export interface Line {
  send(text: string): void;
  close(): void;
}

/** A room at one moment. */
export interface Frame {
  readonly room: RoomView;
  readonly roomChart: StateValue;
  readonly table: TableState | undefined;
  readonly cues: readonly EventObject[];
}

export interface Listener {
  readonly member: number;
  readonly line: Line;
  /** Counts its messages, so that the device can tell if one is lost or comes twice. */
  count: number;
  wantsSecrets?: boolean;
  /** What it has been shown. */
  shown?: Shown;
}

interface Shown extends Pick<Frame, 'room' | 'roomChart'> {
  readonly table: TableView | null;
}

export interface Audience {
  readonly listeners: Set<Listener>;
  tell(listener: Listener, message: RoomMessage): void;
  /** Only those that have been shown the room. */
  tellAll(message: RoomMessage): void;
  show(frame: Frame, listeners: readonly Listener[]): void;
  /** Whether a member has been shown a presenter's secrets in this game. */
  hasPresented(member: number, gameNumber: number): boolean;
  dismiss(listener: Listener, refusal: RoomRefusal): void;
}

/** All devices with the same place are shown the same. */
interface Place {
  readonly seat: number | null;
  readonly desk: 'none' | 'public' | 'secrets';
}

function placeOf({ member, wantsSecrets }: Listener, { room }: Frame): Place {
  const { seat = null, isScreen } = room.members.find(({ id }) => id === member) ?? {};
  const presents = wantsSecrets && seat === null && !isScreen;
  const hasDesk = member === room.host && !room.isHostAway;
  return { seat, desk: !hasDesk ? 'none' : presents ? 'secrets' : 'public' };
}

function chartsOf({ id, chart, value, children }: ActorSnapshot): ChartView[] {
  return chart === null ? [] : [{ id, chart, value, children: children.flatMap(chartsOf) }];
}

export function createAudience(rules: RoomRules, pictures: Opening['pictures']): Audience {
  const { game } = rules;
  const listeners = new Set<Listener>();
  /** By member, the last game in which they were shown its secrets. */
  const presented = new Map<number, number>();
  const pictureIds = new Map(pictures.map(({ path, id }) => [path, id]));
  const rename = (path: string): string => PICTURE_PREFIX + (pictureIds.get(path) ?? '');

  function shownTo({ seat, desk: access }: Place, { room, roomChart, table }: Frame): Shown {
    const [charts] = table ? chartsOf(table.snapshot) : [];
    if (!table || !charts) {
      return { room, roomChart, table: null };
    }
    const seen = game.viewFor(table.snapshot, seat);
    const view = rules.renamePictures?.(seen, rename) ?? seen;
    const isOn = room.phase !== 'over';
    const standing = {
      canUndo: isOn && table.canUndo,
      canRedo: isOn && table.canRedo,
      isPaused: room.phase === 'paused',
      showsSecrets: access === 'secrets',
    };
    const desk = access === 'none' ? undefined : deskViewOf(game, table.snapshot, standing);
    return { room, roomChart, table: { view, charts, desk, deadlines: table.deadlines } };
  }

  function updateOf(before: Shown | undefined, after: Shown, frame: Frame): Update {
    const seat = after.table?.view.seat ?? null;
    return {
      type: 'update',
      room: diff(before?.room, after.room),
      roomChart: diff(before?.roomChart, after.roomChart),
      table: diff(before?.table, after.table),
      cues: frame.cues.length > 0 ? frame.cues.map((cue) => game.cueFor(cue, seat)) : undefined,
      now: frame.table?.now,
    };
  }

  function send(listener: Listener, json: string): void {
    if (listeners.has(listener)) {
      listener.count += 1;
      listener.line.send(`[${listener.count},${json}]`);
    }
  }

  const tell: Audience['tell'] = (listener, message) => send(listener, JSON.stringify(message));

  return {
    listeners,
    tell,
    tellAll: (message) => listeners.forEach((each) => each.shown && tell(each, message)),
    show(frame, present) {
      // A team's devices, and all the watchers, mostly get the same text, which is made once.
      const byPlace = new Map<string, { shown: Shown; texts: Map<unknown, string> }>();
      for (const listener of present) {
        const { member, shown: before } = listener;
        const place = placeOf(listener, frame);
        const key = `${place.seat} ${place.desk}`;
        const made = byPlace.get(key) ?? { shown: shownTo(place, frame), texts: new Map() };
        byPlace.set(key, made);
        listener.shown = made.shown;
        if (made.shown.table?.desk?.secrets.length) {
          presented.set(member, frame.room.gameNumber);
        }
        if (before) {
          const text =
            made.texts.get(before) ?? JSON.stringify(updateOf(before, made.shown, frame));
          made.texts.set(before, text);
          send(listener, text);
        } else {
          tell(listener, { ...updateOf(before, made.shown, frame), you: member });
        }
      }
    },
    hasPresented: (member, gameNumber) => presented.get(member) === gameNumber,
    dismiss(listener, refusal) {
      tell(listener, { type: 'goodbye', refusal });
      if (listeners.delete(listener)) {
        listener.line.close();
      }
    },
  };
}
