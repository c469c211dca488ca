import type { AnyStateMachine } from 'xstate';
import type { Catalogue } from '../../chart';
import type { ActorSnapshot, Match, Refusal } from '../../kit';

/** One field of an event's form. */
export interface Field {
  readonly name: string;
  /** Values that it is known to take. */
  readonly choices: readonly unknown[];
}

/** What the inspector may send at one moment. */
export interface EventSender {
  /** Whole events, each of which would be taken. */
  readonly events: readonly unknown[];
  /** The types that would be heard too, once they are given a payload. */
  readonly openTypes: readonly string[];
  /** Whether other seats have moves that are left out, since those would tell their hands. */
  readonly hasCoveredMoves: boolean;
  /** Undefined for an event that needs no payload. */
  fieldsOf(type: string): readonly Field[] | undefined;
  /** If the event is refused, it gives the reason. */
  send(event: unknown): string | undefined;
}

export interface SenderOptions {
  /** The actor whose chart is shown. */
  readonly actor: ActorSnapshot | undefined;
  /** The seat whose view is on the screen beside the inspector. */
  readonly seat: number | null;
  readonly areSecretsShown: boolean;
}

type Controls = 'pause' | 'resume' | 'canStep' | 'step' | 'rewindTo' | 'returnToPresent';

/** What the inspector looks at: one of our matches, a room, or an actor in anybody's app. */
export interface Target extends Pick<
  Match,
  Controls | 'mode' | 'snapshot' | 'log' | 'shownEntry' | 'fault' | 'subscribe'
> {
  readonly catalogue: Catalogue;
  readonly secrets: readonly string[];
  readonly openGuards?: readonly string[];
  /** An app's clock may run while its past is shown. */
  isClockRunning(): boolean;
  describeRefusal(refusal: Refusal): string;
  /** An actor's own machine, where that may have other guards than the catalogue's. */
  machineOf?(actor: ActorSnapshot): AnyStateMachine | undefined;
  senderFor(options: SenderOptions): EventSender;
  /** Only a match has a record, and can play on from its past. */
  readonly match?: Match;
  /** Its charts run on a server. It can only be watched, and has views in place of contexts. */
  readonly isRemote?: boolean;
}

/** The progress of whatever is not a match, but for its time. */
export const NO_MATCH = {
  moveCount: 0,
  lastMoveAt: 0,
  pause: null,
  deadline: null,
  isAssisted: false,
};

/** The fields that these events have, with the values that each takes in them. */
export function fieldsIn(events: readonly unknown[]): Field[] {
  const names = new Set(events.flatMap((event) => Object.keys(Object(event))));
  names.delete('type');
  return [...names].map((name) => ({
    name,
    choices: [
      ...new Set(events.flatMap((event) => (name in Object(event) ? [Object(event)[name]] : []))),
    ],
  }));
}
