import { colourOf } from '../../../machines/islands';
import type { GameEvent, PlayView } from '../../../machines/islands';
import type { Trace } from '../board/scene';
import { lastTurnOf, placesOf } from '../feedback/recent';

/** Where each rival's last turn has left a piece, the robber or the pirate, or has lifted fog. */
export function tracesOf({ log, seats, seat: viewer, position: { board } }: PlayView): Trace[] {
  const isMarked = (event: GameEvent): boolean =>
    event.type === 'robberMoved' || event.type === 'pirateMoved'
      ? event.hex === board.robber || event.hex === board.pirate
      : ['built', 'shipMoved', 'discovered', 'harbourPlaced'].includes(event.type);
  return seats.flatMap((_, seat) =>
    (seat === viewer ? [] : lastTurnOf(log, seat))
      .filter(isMarked)
      .flatMap((event) => placesOf(event, board.tiles).slice(0, 1))
      .map((place) => ({ place, colour: colourOf(seat) })),
  );
}
