import { assertEvent, assign, setup } from 'xstate';
import type { Colour, PieceKind } from '../rules/vocabulary';

export interface ToolContext {
  /** The piece that was last taken. */
  readonly piece: PieceKind;
  readonly colour: Colour;
}

export type ToolEvent =
  | { type: 'TAKE_PIECE'; piece: PieceKind }
  | { type: 'TAKE_COLOUR'; colour: Colour }
  | { type: 'EXPLORE' | 'TAKE_ROBBER' | 'TAKE_PIRATE' | 'REMOVE' | 'OTHER_GAME' };

const AT_FIRST: ToolContext = { piece: 'road', colour: 'red' };

/** Like a pointer, the tool belongs to the screen and not to the game, so it is not recorded. */
export const toolMachine = setup({
  types: { context: {} as ToolContext, events: {} as ToolEvent },
  actions: {
    keepPiece: assign(({ event }) => {
      assertEvent(event, 'TAKE_PIECE');
      return { piece: event.piece };
    }),
    keepColour: assign(({ event }) => {
      assertEvent(event, 'TAKE_COLOUR');
      return { colour: event.colour };
    }),
    forgetAll: assign(AT_FIRST),
  },
}).createMachine({
  id: 'islands-tool',
  description: 'What a click on the board does in Table mode. With any tool, it reveals fog.',
  context: AT_FIRST,
  initial: 'explore',
  on: {
    EXPLORE: '.explore',
    TAKE_PIECE: { target: '.piece', actions: 'keepPiece' },
    TAKE_ROBBER: '.robber',
    TAKE_PIRATE: '.pirate',
    REMOVE: '.remove',
    TAKE_COLOUR: { actions: 'keepColour' },
    OTHER_GAME: { target: '.explore', actions: 'forgetAll' },
  },
  states: {
    explore: { description: 'Only fog can be picked, or a coast for a harbour that was a gift.' },
    piece: { description: 'A click places a piece of the chosen kind and colour.' },
    robber: { description: 'A click on land moves the robber.' },
    pirate: { description: 'A click on the sea moves the pirate.' },
    remove: { description: 'A click takes a piece off the board.' },
  },
});
