import { colourOf } from '../../../machines/islands';
import type { Board, GameEvent, PlayView } from '../../../machines/islands';
import type { Trace } from '../board/scene';
import { lastTurnOf, placesOf } from '../feedback/recent';

/** Where some events have left a piece, the robber or the pirate, or have lifted fog. */
export function tracesIn(events: readonly GameEvent[], board: Board): Trace[] {
  const isMarked = (event: GameEvent): boolean =>
    event.type === 'robberMoved' || event.type === 'pirateMoved'
      ? event.hex === board.robber || event.hex === board.pirate
      : ['built', 'shipMoved', 'discovered', 'harbourPlaced'].includes(event.type);
  return events.filter(isMarked).flatMap((event) =>
    placesOf(event, board.tiles)
      .slice(0, 1)
      .map((place) => ({ place, colour: colourOf(event.seat) })),
  );
}

/** Of each rival's last turn. */
export function tracesOf({ log, seats, seat: viewer, position: { board } }: PlayView): Trace[] {
  return seats.flatMap((_, seat) =>
    seat === viewer ? [] : tracesIn(lastTurnOf(log, seat), board),
  );
}
