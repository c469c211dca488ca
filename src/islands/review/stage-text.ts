import { byId } from '../../../machines/islands';
import type { Course, Stage } from '../../../machines/islands';
import { capitalised } from '../../../machines/kit';
import { partText, summaryOf } from '../feedback/turn-summary';

const AWARD_NAMES = { route: 'longest route', army: 'largest army' };

export function titleOf({ seats, stages }: Course, turn: number): string {
  const { seat } = byId(stages, turn);
  return seat === null ? 'The opening' : `Turn ${turn} · ${byId(seats, seat).name}`;
}

/** What happened in a turn, in a few words. */
export function eventsText({ seats }: Course, { seat, events }: Stage): string {
  if (seat === null) {
    return 'Everybody has placed two settlements.';
  }
  const isCutShort = events.some(({ type }) => type === 'endedEarly' || type === 'stalled');
  const parts = [
    ...events.flatMap((event) => (event.type === 'rolled' ? `rolled ${event.total}` : [])),
    ...summaryOf(events, seats).map(partText),
    ...events.flatMap((event) => {
      if (event.type === 'awarded') {
        return `${AWARD_NAMES[event.award]} to ${byId(seats, event.seat).name}`;
      }
      if (event.type === 'endedEarly' || event.type === 'stalled') {
        return `the game ended with ${byId(seats, event.seat).name} ahead`;
      }
      return event.type === 'won' && !isCutShort ? 'won' : [];
    }),
  ];
  return `${capitalised(parts.join(', ') || 'did nothing')}.`;
}

/** The turn in which a move of the record was made. */
export function turnOf({ stages }: Course, move: number): number {
  const turn = stages.findIndex(({ moves }) => move < moves);
  return turn === -1 ? stages.length - 1 : turn;
}
