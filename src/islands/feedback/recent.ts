/* What the log says of the last roll, and of each player's last turn. */
import { countCards, NO_CARDS, plus, siteOf } from '../../../machines/islands';
import type { Board, Cards, GameEvent } from '../../../machines/islands';
import type { Place } from '../board/scene';

export interface Takings {
  readonly got: Cards;
  /** How many cards a seven has cost. */
  readonly lost: number;
}

/** What the last roll gave a seat, with the cards that it picked for gold. */
export function takingsOf(log: readonly GameEvent[], seat: number): Takings {
  const rolledAt = log.findLastIndex(({ type }) => type === 'rolled');
  const since = rolledAt < 0 ? [] : log.slice(rolledAt + 1);
  const end = since.findIndex(({ type }) => !['received', 'bankShort', 'discarded'].includes(type));
  const own = since.slice(0, end < 0 ? undefined : end).filter((event) => event.seat === seat);
  return {
    got: own.reduce((sum, event) => ('cards' in event ? plus(sum, event.cards) : sum), NO_CARDS),
    lost: own.filter(({ type }) => type === 'discarded').length,
  };
}

export const hasTakings = ({ got, lost }: Takings): boolean => countCards(got) + lost > 0;

/** What a seat did in its latest turn, which may still be going on. The opening has no turns in the log. */
export function lastTurnOf(log: readonly GameEvent[], seat: number): GameEvent[] {
  const began = log.findLastIndex((event) => event.type === 'turnBegan' && event.seat === seat);
  const start =
    began >= 0
      ? began + 1
      : log.findLastIndex(
          (event) => event.type === 'built' && event.kind === 'settlement' && event.seat === seat,
        );
  const since = start < 0 ? [] : log.slice(start);
  const end = since.findIndex(({ type }) => type === 'turnBegan');
  return since.slice(0, end < 0 ? undefined : end).filter((event) => event.seat === seat);
}

/** Where an event happened. For a roll, that is each hex with its number. */
export function placesOf(event: GameEvent, tiles: Board['tiles']): Place[] {
  switch (event.type) {
    case 'built':
      return [{ site: siteOf(event.kind), id: event.at }];
    case 'shipMoved':
      return [event.to, event.from].map((id) => ({ site: 'edge', id }));
    case 'giftTaken':
    case 'harbourPlaced':
      return [{ site: 'edge', id: event.at }];
    case 'bonusEarned':
      return [{ site: 'corner', id: event.at }];
    case 'discovered':
    case 'robberMoved':
    case 'pirateMoved':
      return [{ site: 'hex', id: event.hex }];
    case 'rolled':
      return tiles.flatMap((tile, id) => (tile?.number === event.total ? { site: 'hex', id } : []));
    default:
      return [];
  }
}
