/* A turn in a few words, to stand beside its player's name. */
import { byId } from '../../../machines/islands';
import type { GameEvent, Seat } from '../../../machines/islands';
import { DEVELOPMENT_NAMES } from './event-text';

export interface SummaryPart {
  readonly event: GameEvent;
  readonly text: string;
  readonly times: number;
}

function shortText(event: GameEvent, seats: readonly Seat[]): string | undefined {
  switch (event.type) {
    case 'built':
      return event.kind;
    case 'shipMoved':
      return 'sailed';
    case 'discovered':
      return `found ${event.tile.terrain}`;
    case 'bought':
      return 'bought a card';
    case 'played':
      return DEVELOPMENT_NAMES[event.card];
    case 'robberMoved':
      return 'robber';
    case 'pirateMoved':
    case 'pirateLeft':
      return 'pirate';
    case 'stole':
      return `robbed ${byId(seats, event.from).name}`;
    case 'traded':
    case 'tradedWithBank':
      return 'traded';
    case 'giftTaken':
      return 'gift';
    default:
      return undefined;
  }
}

/** Each kind of thing once, with what was built first, since that matters most to a rival. */
export function summaryOf(turn: readonly GameEvent[], seats: readonly Seat[]): SummaryPart[] {
  const parts = new Map<string, SummaryPart>();
  const builtFirst = turn.toSorted(
    (one, other) => Number(other.type === 'built') - Number(one.type === 'built'),
  );
  for (const event of builtFirst) {
    const text = shortText(event, seats);
    if (text !== undefined) {
      parts.set(text, { event, text, times: (parts.get(text)?.times ?? 0) + 1 });
    }
  }
  return [...parts.values()];
}

export const partText = ({ text, times }: SummaryPart): string =>
  times > 1 ? `${text} ×${times}` : text;
