import { createMemo } from 'solid-js';
import type { Accessor } from 'solid-js';
import { hasPirate, PIECE_KINDS, siteOf, toolMachine } from '../../../machines/islands';
import type { Board, Colour, TableMove, ToolEvent } from '../../../machines/islands';
import { useFlow } from '../../app/hosting/flows';
import type { Place, Preview, Scene } from '../board/scene';
import { onChange } from '../../app/hosting/changes';

export const TOOLS = ['explore', ...PIECE_KINDS, 'robber', 'pirate', 'remove'] as const;
export type Tool = (typeof TOOLS)[number];

export interface ToolInHand {
  readonly tool: Accessor<Tool>;
  readonly colour: Accessor<Colour>;
  readonly takeTool: (tool: Tool) => void;
  readonly takeColour: (colour: Colour) => void;
}

function eventToTake(tool: Tool): ToolEvent {
  switch (tool) {
    case 'explore':
      return { type: 'EXPLORE' };
    case 'robber':
      return { type: 'TAKE_ROBBER' };
    case 'pirate':
      return { type: 'TAKE_PIRATE' };
    case 'remove':
      return { type: 'REMOVE' };
    default:
      return { type: 'TAKE_PIECE', piece: tool };
  }
}

export function createToolInHand(openCount: Accessor<number>): ToolInHand {
  const { snapshot, send } = useFlow(toolMachine);
  onChange(openCount, () => send({ type: 'OTHER_GAME' }));
  const tool = createMemo(() => {
    const { value, context } = snapshot();
    return value === 'piece' ? context.piece : value;
  });
  const colour = createMemo(() => snapshot().context.colour);
  return {
    tool,
    colour,
    takeTool: (tool) => send(eventToTake(tool)),
    takeColour: (colour) => send({ type: 'TAKE_COLOUR', colour }),
  };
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

/** What picking a place would ask for, legal or not. Fog is revealed with any tool in hand, and a gift harbour placed with Explore. */
export function moveAt(
  scene: Scene,
  tool: Tool,
  colour: Colour,
  { site, id }: Place,
): TableMove | null {
  if (site === 'hex' && (tool === 'explore' || scene.tiles[id] === null)) {
    return { type: 'REVEAL', hex: id };
  }
  if (tool === 'explore') {
    return site === 'edge' ? { type: 'PLACE_HARBOUR', at: id } : null;
  }
  if (!sitesOf(tool).includes(site)) {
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

export function previewOf(move: TableMove, tool: Tool, colour: Colour): Preview {
  if (move.type === 'REVEAL' || tool === 'explore') {
    return { kind: move.type === 'REVEAL' ? 'reveal' : 'harbour' };
  }
  return tool === 'robber' || tool === 'pirate' || tool === 'remove'
    ? { kind: tool }
    : { kind: tool, colour };
}
