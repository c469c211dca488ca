import { byId, colourOf, geometryOf, piecesOn, siteOf } from '../../../machines/islands';
import type { PieceKind, PlayMove, Scenario } from '../../../machines/islands';
import { keyOf, placesOn } from '../board/scene';
import type { Place, Preview, Scene, Spot } from '../board/scene';
import { describe } from '../feedback/names';

/** What a player has selected, which narrows the lit spots. With nothing, all that can be built is lit. */
export type Selection =
  { readonly kind: PieceKind } | { readonly kind: 'moveShip'; readonly from: number | null } | null;

export interface Target extends Place {
  readonly verb: string;
  readonly preview: Preview;
  /** Null where picking only lifts a ship, or puts it back. */
  readonly move: PlayMove | null;
}

function targetsOf(move: PlayMove, selection: Selection, seat: number): Target[] {
  const colour = colourOf(seat);
  switch (move.type) {
    case 'BUILD': {
      const { kind, at } = move;
      return selection === null || selection.kind === kind
        ? [{ site: siteOf(kind), id: at, verb: `Build a ${kind}`, preview: { kind, colour }, move }]
        : [];
    }
    case 'MOVE_SHIP': {
      if (selection?.kind !== 'moveShip') {
        return [];
      }
      const isLifted = selection.from === move.from;
      const verb = isLifted ? 'Put back' : 'Lift';
      const ship: Target = {
        site: 'edge',
        id: move.from,
        verb,
        preview: { kind: 'lift' },
        move: null,
      };
      const preview: Preview = { kind: 'ship', colour };
      return isLifted
        ? [ship, { site: 'edge', id: move.to, verb: 'Sail here', preview, move }]
        : [ship];
    }
    case 'MOVE_ROBBER':
    case 'MOVE_PIRATE': {
      const kind = move.type === 'MOVE_ROBBER' ? 'robber' : 'pirate';
      return [{ site: 'hex', id: move.hex, verb: `Move the ${kind}`, preview: { kind }, move }];
    }
    case 'PLACE_HARBOUR':
      return [
        {
          site: 'edge',
          id: move.at,
          verb: 'Place the harbour',
          preview: { kind: 'harbour' },
          move,
        },
      ];
    default:
      return [];
  }
}

/** By the key of their place. A coast that could take either gets a road, unless a ship is selected. */
export function targetsFor(
  moves: readonly PlayMove[],
  selection: Selection,
  seat: number,
): Map<string, Target> {
  const targets = new Map<string, Target>();
  for (const target of moves.flatMap((move) => targetsOf(move, selection, seat))) {
    if (targets.get(keyOf(target))?.preview.kind !== 'road') {
      targets.set(keyOf(target), target);
    }
  }
  return targets;
}

/** Every hex, every piece and every target. */
export function spotsOf(
  scene: Scene,
  islands: Scenario['islands'],
  targets: ReadonlyMap<string, Target>,
): Spot[] {
  return placesOn(scene.grid).flatMap((place): Spot[] => {
    const target = targets.get(keyOf(place));
    const isTaken = place.site !== 'hex' && Boolean(piecesOn(scene, place.site)[place.id]);
    if (!target && place.site !== 'hex' && !isTaken) {
      return [];
    }
    const name = describe(scene, islands, place);
    if (!target) {
      return [{ ...place, name, preview: null }];
    }
    const around =
      place.site === 'corner' ? byId(geometryOf(scene.grid).corners, place.id).hexes : [];
    const yields = around.flatMap((hex) => (scene.tiles[hex]?.number ? [scene.tiles[hex]] : []));
    const { verb, preview } = target;
    return [{ ...place, name: `${verb}: ${name}`, preview, isTaken, yields }];
  });
}
