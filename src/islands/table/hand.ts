import { hasPirate, PIECE_KINDS, siteOf } from '../../../machines/islands';
import type { Board, Colour, TableMove } from '../../../machines/islands';
import type { Place, Preview, Scene } from '../board/scene';

/** What a click on the board does. Like a pointer, it belongs to the screen and not to the game. */
export const TOOLS = ['explore', ...PIECE_KINDS, 'robber', 'pirate', 'remove'] as const;
export type Tool = (typeof TOOLS)[number];

export interface Hand {
  readonly tool: Tool;
  readonly colour: Colour;
}

export function toolsFor(board: Board): Tool[] {
  return TOOLS.filter(
    (tool) => (tool !== 'ship' || board.hasShips) && (tool !== 'pirate' || hasPirate(board)),
  );
}

/** The kinds of place that a tool works on. */
export function sitesOf(tool: Tool): Place['site'][] {
  switch (tool) {
    case 'explore':
    case 'robber':
    case 'pirate':
      return ['hex'];
    case 'remove':
      return ['edge', 'corner'];
    default:
      return [siteOf(tool)];
  }
}

/** What picking a place would ask for, legal or not. Fog is revealed with any tool in hand. */
export function moveAt(
  scene: Scene,
  { tool, colour }: Hand,
  { site, id }: Place,
): TableMove | null {
  if (site === 'hex' && (tool === 'explore' || scene.tiles[id] === null)) {
    return { type: 'REVEAL', hex: id };
  }
  if (tool === 'explore' || !sitesOf(tool).includes(site)) {
    return null;
  }
  switch (tool) {
    case 'robber':
      return { type: 'MOVE_ROBBER', hex: id };
    case 'pirate':
      return { type: 'MOVE_PIRATE', hex: id };
    case 'remove':
      return site === 'hex' ? null : { type: 'REMOVE', site, at: id };
    default:
      return { type: 'PLACE', kind: tool, colour, at: id };
  }
}

export function previewOf(move: TableMove, { tool, colour }: Hand): Preview {
  if (move.type === 'REVEAL' || tool === 'explore') {
    return { kind: 'reveal' };
  }
  return tool === 'robber' || tool === 'pirate' || tool === 'remove'
    ? { kind: tool }
    : { kind: tool, colour };
}
