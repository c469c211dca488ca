/* What each corner and edge offers, whoever builds there. It changes only when fog lifts. */
import { isFog, isLand } from '../../rules/board/board';
import type { Board } from '../../rules/board/board';
import { byId, geometryOf } from '../../rules/board/geometry';
import type { Corner } from '../../rules/board/geometry';
import { groundSuits } from '../../rules/board/pieces';
import type { LinkKind } from '../../rules/board/placement';
import { whyNotSettled } from '../../rules/special/special-rules';
import type { HarbourType } from '../../rules/vocabulary';
import type { Income } from '../economy';
import { pipsOfNumber } from '../prospects';

export interface Yield {
  readonly hex: number;
  readonly good: keyof Income;
  readonly number: number;
  readonly pips: number;
}

/** An edge, as a way out of a corner. */
export interface Path extends Readonly<Record<LinkKind, boolean>> {
  readonly edge: number;
  readonly to: Plot;
}

/** A corner. */
export interface Plot {
  readonly id: number;
  readonly paths: Path[];
  readonly yields: readonly Yield[];
  readonly fogHexes: readonly number[];
  readonly harbour: HarbourType | undefined;
  readonly canBeSettled: boolean;
}

/** Fog is taken to suit every piece, so a position looks much the same before and after it lifts. */
export interface Ground {
  readonly harbours: Board['harbours'];
  /** By corner. */
  readonly plots: readonly Plot[];
  /** By edge. */
  readonly ends: readonly (readonly Plot[])[];
  readonly fogLeft: number;
}

function plotAt(board: Board, { id, hexes, edges }: Corner): Plot {
  const yields: Yield[] = [];
  for (const hex of hexes) {
    const tile = board.tiles[hex];
    if (tile?.number && tile.terrain !== 'sea' && tile.terrain !== 'desert') {
      const { terrain, number } = tile;
      yields.push({ hex, good: terrain, number, pips: pipsOfNumber(number) });
    }
  }
  return {
    id,
    paths: [],
    yields,
    fogHexes: hexes.filter((hex) => isFog(board, hex)),
    harbour: board.harbours.find(({ edge }) => edges.includes(edge))?.type,
    canBeSettled:
      hexes.some((hex) => isLand(board, hex) || isFog(board, hex)) && !whyNotSettled(board, id),
  };
}

const known = new WeakMap<Board['tiles'], Ground>();

export function groundOf(board: Board): Ground {
  const kept = known.get(board.tiles);
  if (kept?.harbours === board.harbours) {
    return kept;
  }
  const { corners, edges } = geometryOf(board.grid);
  const plots = corners.map((corner) => plotAt(board, corner));
  const ends = edges.map(({ id, corners: [one, other], hexes }) => {
    const isFoggy = hexes.some((hex) => isFog(board, hex));
    const road = isFoggy || groundSuits(board, 'road', id);
    const ship = board.hasShips && (isFoggy || groundSuits(board, 'ship', id));
    byId(plots, one).paths.push({ edge: id, to: byId(plots, other), road, ship });
    byId(plots, other).paths.push({ edge: id, to: byId(plots, one), road, ship });
    return [byId(plots, one), byId(plots, other)];
  });
  const ground = {
    harbours: board.harbours,
    plots,
    ends,
    fogLeft: board.tiles.filter((tile) => tile === null).length,
  };
  known.set(board.tiles, ground);
  return ground;
}
