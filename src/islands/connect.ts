import {
  buildingPoints,
  COLOURS,
  fogHexes,
  piecesOn,
  tableOf,
  tradeRates,
} from '../../machines/islands';
import type { IslandsSetup, IslandsTypes, Roll, TableMove } from '../../machines/islands';
import { isIn, stateName } from '../../machines/kit';
import type { Snapshot } from '../../machines/kit';
import { sceneOf, placesOn } from './board/scene';
import type { Scene, Spot } from './board/scene';
import { describe } from './names';
import type { Standing } from './table/Ledger';
import { moveAt, previewOf, sitesOf, toolsFor } from './table/hand';
import type { Hand, Tool } from './table/hand';

export interface TableProps {
  readonly state: string;
  readonly setup: IslandsSetup;
  readonly isInPlay: boolean;
  readonly scene: Scene;
  readonly fogLeft: number;
  readonly tools: readonly Tool[];
  readonly standings: readonly Standing[];
  readonly roll: Roll | null;
  readonly isRolling: boolean;
}

export function connect(snapshot: Snapshot<IslandsTypes['context']>): TableProps {
  const table = tableOf(snapshot);
  const { board, lifting, roll } = table.context;
  const glowing = roll && isIn(table, 'dice.resting.producing') ? roll.production.hexes : [];
  return {
    state: stateName(snapshot),
    setup: snapshot.context.setup,
    isInPlay: snapshot.moveCount > 0,
    scene: { ...sceneOf(board), lifting, glowing },
    fogLeft: fogHexes(board).length,
    tools: toolsFor(board),
    standings: COLOURS.map((colour) => ({
      colour,
      points: buildingPoints(board, colour),
      rates: tradeRates(board, colour),
    })),
    roll,
    isRolling: isIn(table, 'dice.tumbling'),
  };
}

/** Every hex, every piece, and each corner or edge where the tool in hand can be used. */
export function spotsOf(
  { scene, setup }: TableProps,
  hand: Hand,
  isLegal: (move: TableMove) => boolean,
): Spot[] {
  return placesOn(scene.grid).flatMap((place) => {
    const move = moveAt(scene, hand, place);
    const preview = move && isLegal(move) ? previewOf(move, hand) : null;
    const isTaken = place.site !== 'hex' && Boolean(piecesOn(scene, place.site)[place.id]);
    if (place.site !== 'hex' && !preview && !isTaken) {
      return [];
    }
    const name = describe(scene, setup.scenario.islands, place);
    return [{ ...place, name, preview, isTaken, isStop: sitesOf(hand.tool).includes(place.site) }];
  });
}
