/* What a device and a room say to each other. Every message is one JSON text. */
import * as z from 'zod/mini';
import { SECRET_SEED } from '../kit';
import type { DeskView, MatchRecord, Refusal, View } from '../kit';
import type { StateValue } from 'xstate';
import type { Delta } from './delta';
import type { RoomRefusal } from './refusals';

/** A room says something this often, in milliseconds, so that a device can tell a dead line from a quiet one. */
export const HEARTBEAT = 5000;

export const REACTIONS = ['applause', 'laugh', 'wow', 'oops', 'thinking', 'goodGame'] as const;
export type Reaction = (typeof REACTIONS)[number];

const count = z.int().check(z.minimum(0));

/** What changes a room. `member` is an id, and a `seat` of null is no seat. */
export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('PLACE'), member: count, seat: z.nullable(count) }),
  z.object({ type: z.literal('SET_SCREEN'), member: count, isScreen: z.boolean() }),
  z.object({ type: z.literal('SET_STAND_IN'), seat: count, isOn: z.boolean() }),
  z.object({ type: z.literal('SET_SEATS'), count }),
  z.object({ type: z.literal('DEAL_TEAMS') }),
  z.object({ type: z.literal('SET_LOCK'), isLocked: z.boolean() }),
  z.object({
    type: z.literal('SET_TIMER'),
    seconds: z.nullable(z.int().check(z.minimum(1), z.maximum(86_400))),
  }),
  z.object({ type: z.literal('REMOVE'), member: count }),
  z.object({ type: z.literal('PASS_HOST'), member: count }),
  z.object({ type: z.literal('START'), choice: z.optional(z.unknown()) }),
  z.object({ type: z.enum(['PAUSE', 'RESUME', 'GATHER', 'CLOSE']) }),
]);
export type Command = z.infer<typeof commandSchema>;

const moveRequestSchema = z.object({
  type: z.literal('MOVE'),
  move: z.unknown(),
  seat: z.nullable(count),
  /** The game's number in the room, and its count of moves, as the device saw them. */
  game: count,
  seen: count,
  /** The play time of the device's last update, plus how long ago that reached its screen. */
  pressedAt: count,
});
export type MoveRequest = z.infer<typeof moveRequestSchema>;

/** The game's own gate reads the rest of `act`. */
const deskRequestSchema = z.object({
  type: z.literal('DESK'),
  act: z.looseObject({ type: z.string() }),
  game: count,
  seen: count,
});
export type DeskRequest = z.infer<typeof deskRequestSchema>;

export const requestSchema = z.discriminatedUnion('type', [
  moveRequestSchema,
  deskRequestSchema,
  /** Asks for the answers on this connection. Only a host who has no seat, and is no shared screen, gets them. */
  z.object({ type: z.literal('PRESENT'), isOn: z.boolean() }),
  z.object({ type: z.literal('SKIP_PAUSE') }),
  z.object({ type: z.literal('REACT'), reaction: z.enum(REACTIONS) }),
  ...commandSchema.def.options,
]);
export type Request = z.infer<typeof requestSchema>;

/** A device's message. One that is sent again with the same id does nothing more. */
export const envelopeSchema = z.object({
  id: z.string().check(z.minLength(1), z.maxLength(40)),
  request: z.unknown(),
});

/** What a device shows to get in. It makes up its own token, so asking twice cannot join it twice. */
export const ticketSchema = z.object({
  token: z.string().check(z.regex(SECRET_SEED)),
  /** Only a newcomer gives one. */
  name: z.optional(z.string().check(z.maxLength(200))),
  isScreen: z.optional(z.boolean()),
  /** The number of the last game whose record the device has. */
  recorded: z.optional(count),
});
export type Ticket = z.infer<typeof ticketSchema>;

const PICTURE_ID = /^[\da-f]{32}$/;

/** What a host sends to open a room. */
export const openingSchema = z.object({
  game: z.string(),
  plan: z.unknown(),
  /** Multiplies the game's pauses. A simulation asks for 0. */
  pace: z._default(z.number().check(z.minimum(0), z.maximum(4)), 1),
  pictures: z._default(
    z.array(
      z.object({
        /** What the game's set-up calls it. */
        path: z.string(),
        /** What the devices call it, which must say nothing of it. */
        id: z.string().check(z.regex(PICTURE_ID)),
        /** Where it is in the app's build. Otherwise it is sent with the opening. */
        file: z.optional(z.string()),
      }),
    ),
    [],
  ),
});
export type Opening = z.infer<typeof openingSchema>;

export type Phase = 'gathering' | 'playing' | 'paused' | 'over';

export interface MemberView {
  readonly id: number;
  readonly name: string;
  readonly seat: number | null;
  readonly isScreen: boolean;
  readonly isConnected: boolean;
}

/** What everybody in a room may know of it. */
export interface RoomView {
  readonly game: string;
  readonly phase: Phase;
  /** Counts the games that have been started. */
  readonly gameNumber: number;
  readonly host: number;
  /** Whether `host` only stands in for a host who is away. */
  readonly isHostAway?: boolean;
  readonly members: readonly MemberView[];
  readonly seatCount: number;
  /** By seat, what the next game will call its person or team. Null for an empty seat. */
  readonly seatNames?: readonly (string | null)[];
  readonly fewestSeats: number;
  readonly mostSeats: number;
  /** The seats that have been given to a bot for a time. */
  readonly stoodIn: readonly number[];
  readonly isLocked: boolean;
  readonly turnSeconds: number | null;
  readonly pictures: readonly string[];
}

/** A running chart's states, without its context. */
export interface ChartView {
  readonly id: string;
  readonly chart: string;
  readonly value: StateValue;
  readonly children: readonly ChartView[];
}

/** What one seat may know of the game. */
export interface TableView<GameView extends View = View> {
  readonly view: GameView;
  readonly charts: ChartView;
  /** Only for the host. */
  readonly desk?: DeskView;
  /** By seat, the play time at which its turn timer ends. */
  readonly deadlines: readonly (number | null)[];
}

export interface Update {
  readonly type: 'update';
  /** Only in a connection's first update: the id of its member. */
  readonly you?: number;
  readonly room?: Delta;
  readonly roomChart?: Delta;
  readonly table?: Delta;
  readonly cues?: readonly { readonly type: string }[];
  /** The play time. */
  readonly now?: number;
}

export type Refused = RoomRefusal | { readonly code: 'game'; readonly refusal: Refusal };

export type RoomMessage =
  | Update
  /** Without a refusal, what was asked has been done and stored. */
  | { readonly type: 'answer'; readonly id: string | null; readonly refusal?: Refused }
  | { readonly type: 'reaction'; readonly member: number; readonly reaction: Reaction }
  | { readonly type: 'record'; readonly gameNumber: number; readonly record: MatchRecord }
  | { readonly type: 'goodbye'; readonly refusal: RoomRefusal };
