import { expect } from 'vitest';
import { islandsGame, playOf } from '../../../machines/islands';
import { defineModel } from '../harness/model';
import { deskMoves } from '../harness/paths';
import { cove, OPENING, ROLL, seedThatRolls } from './cove';
import playModel from './play.model';

const isOpenToHost = ({ snapshot }) =>
  expect(islandsGame.desk.factsOf(snapshot).open).toEqual(['END_EARLY']);

const after = (name, lead, options = {}) => ({
  name,
  setup: cove(options),
  seed: seedThatRolls(9),
  lead,
  moves: (snapshot) => deskMoves(islandsGame, snapshot),
});

/** The model of play checks the way to each of these points. */
export default defineModel({
  name: 'ending early',
  game: islandsGame,
  searches: [
    after('an empty board', []),
    after('the first settlement', OPENING.slice(0, 1)),
    after('a hidden point', [...OPENING, ...ROLL, { type: 'BUY_CARD' }, { type: 'END_TURN' }], {
      deck: ['point'],
    }),
  ],
  states: {
    ...Object.fromEntries(Object.keys(playModel.states).map((state) => [state, () => undefined])),
    'islands-play.opening': isOpenToHost,
    'islands-play.turn'(seen) {
      isOpenToHost(seen);
      expect(islandsGame.desk.factsOf(seen.snapshot).scores).toEqual(['2', '2', '2']);
    },
    'islands-play.won'({ snapshot, legalMoves, cues }) {
      // Red leads in each: by playing first, by a settlement, and by a card on Blue's turn.
      expect(cues).toEqual([
        { type: 'endedEarly', seat: 0 },
        { type: 'won', seat: 0 },
      ]);
      const points = playOf(snapshot).pointsByTurn.at(-1);
      expect(['0,0,0', '1,0,0', '3,2,2']).toContain(points.join());
      expect(islandsGame.desk.factsOf(snapshot)).toMatchObject({
        open: [],
        scores: points.map(String),
      });
      expect(legalMoves).toEqual([]);
    },
  },
});
