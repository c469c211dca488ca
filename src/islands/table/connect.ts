import { boardPoints, islandsGame, piecesOn, tradeRates } from '../../../machines/islands';
import type { Colour, TableView } from '../../../machines/islands';
import { placesOn, sceneOf } from '../board/scene';
import type { Scene, Spot } from '../board/scene';
import { describe } from '../feedback/names';
import type { Standing } from './Ledger';
import { moveAt, previewOf } from './tool-in-hand';
import type { Tool } from './tool-in-hand';

export function sceneOnTable({ board, lifting, roll, phase }: TableView): Scene {
  const glowing = roll && phase === 'producing' ? roll.production.hexes : [];
  return { ...sceneOf(board), lifting, glowing };
}

export function standingsOn({ board, colours }: TableView): Standing[] {
  return colours.map((colour) => ({
    colour,
    points: boardPoints(board, colour),
    rates: tradeRates(board, colour),
  }));
}

/** Every hex, every piece, and each corner or edge where the tool in hand can be used. */
export function spotsOf(view: TableView, tool: Tool, colour: Colour): Spot[] {
  const scene = sceneOnTable(view);
  return placesOn(scene.grid).flatMap((place) => {
    const move = moveAt(scene, tool, colour, place);
    const isLegal = move && !islandsGame.whyRefused(view, move);
    const preview = isLegal ? previewOf(move, tool, colour) : null;
    const isTaken = place.site !== 'hex' && Boolean(piecesOn(scene, place.site)[place.id]);
    if (place.site !== 'hex' && !preview && !isTaken) {
      return [];
    }
    const name = describe(scene, view.setup.scenario.islands, place);
    return [{ ...place, name, preview, isTaken }];
  });
}
