import type { RecordedMove } from '../../kit';
import type { GameEvent } from './events';
import type { Play } from './play';

const REVERSIBLE_MOVES = [
  'BUILD',
  'MOVE_SHIP',
  'TRADE_BANK',
  'TAKE',
  'DISCARD',
  'MOVE_ROBBER',
  'MOVE_PIRATE',
  'PIRATE_TO_FRAME',
  'PLACE_HARBOUR',
  'PLAY_ROAD_BUILDING',
  'PLAY_YEAR_OF_PLENTY',
  'PLAY_KNIGHT',
];

const isAward = ({ type }: GameEvent): boolean => type === 'awarded' || type === 'lostAward';

/** A person's own move in their own turn, which revealed nothing and involved nobody else. */
export function isReversible({ seats, position, log }: Play, { by, move }: RecordedMove): boolean {
  const event = log.findLast((each) => !isAward(each));
  const hasDiscovered =
    event?.type === 'discovered' || (event?.type === 'received' && event.why === 'discovery');
  return (
    by !== 'bot' &&
    !seats[position.seat]?.bot &&
    REVERSIBLE_MOVES.includes(move.type) &&
    event?.seat === position.seat &&
    event.type !== 'turnBegan' &&
    event.type !== 'stole' &&
    event.type !== 'giftTaken' &&
    !hasDiscovered
  );
}
