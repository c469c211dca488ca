import { expect } from 'vitest';
import { islandsGame, playOf } from '../../../machines/islands';
import { defineModel } from '../harness/model';
import { cove, OPENING } from './cove';
import playModel from './play.model';

const anything = Object.fromEntries(
  Object.keys(playModel.states).map((state) => [state, () => undefined]),
);

/** The model of play checks the way here. With no point card, nobody at the cove can pass 17. */
export default defineModel({
  name: 'stalemate',
  game: islandsGame,
  searches: [
    {
      name: 'a target that nobody can reach',
      setup: {
        ...cove(),
        play: { ...cove().play, deck: [], house: { ...cove().play.house, targetScore: 18 } },
      },
      lead: OPENING,
      moves: (_, legal) => legal.filter(({ type }) => type === 'STALEMATE'),
    },
  ],
  states: {
    ...anything,
    'islands-play.turn': ({ snapshot }) =>
      expect(snapshot.timedMoves).toEqual([{ type: 'STALEMATE' }]),
    'islands-play.won'({ snapshot, legalMoves, cues }) {
      // All have two points, and it is Red's turn.
      expect(cues).toEqual([
        { type: 'stalled', seat: 0 },
        { type: 'won', seat: 0 },
      ]);
      expect([legalMoves, playOf(snapshot).pointsByTurn.at(-1)]).toEqual([[], [2, 2, 2]]);
    },
  },
});
