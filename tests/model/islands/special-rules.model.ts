import { expect } from 'vitest';
import {
  geometryOf,
  islandsGame,
  marksOf,
  playOf,
  tableOf,
  tradeRates,
} from '../../../machines/islands';
import { defineModel } from '../harness/model';
import playModel from './play.model';
import { fiveSeats, GIFT_EDGE, giftOnTable, giftSearches } from './special-paths';
import tableModel from './table.model';

const checkedElsewhere = Object.keys({ ...playModel.states, ...tableModel.states });
const giftOf = (snapshot) => snapshot.context.setup.scenario.rules.gifts?.[0].gift;

/** Red's only building with a free coast is on corner 8. */
const COASTS = geometryOf('3-4-3').edges.filter(
  ({ corners, hexes }) => corners.includes(8) && hexes.length === 1,
);
const placings = COASTS.map(({ id }) => ({ type: 'PLACE_HARBOUR', at: id }));

/** The models of play and of the table check the way to each of these points. */
export default defineModel({
  name: 'special rules',
  game: islandsGame,
  searches: [...giftSearches, fiveSeats, giftOnTable],
  states: {
    ...Object.fromEntries(checkedElsewhere.map((state) => [state, () => undefined])),
    'islands-play.turn'({ snapshot }) {
      const { position, pointsByTurn } = playOf(snapshot);
      const turn = pointsByTurn.length - 1;
      expect([position.seat, position.turn.pairedWith]).toEqual(
        [
          [0, null],
          [3, 0],
          [1, null],
          [4, 1],
          [2, null],
        ][turn],
      );
    },
    'islands-turn.takingGift'({ snapshot, legalMoves, cues }) {
      const { position } = playOf(snapshot);
      const gift = giftOf(snapshot);
      expect(cues.at(-1)).toMatchObject({ type: 'giftTaken', seat: 0, gift, at: GIFT_EDGE });
      expect([legalMoves, marksOf(position.board), position.deck]).toEqual([
        [],
        [],
        gift === 'card' ? ['knight'] : ['monopoly', 'knight'],
      ]);
      expect(position.players[0].developments).toEqual(gift === 'card' ? ['monopoly'] : []);
      expect(islandsGame.scores(snapshot)).toEqual([gift === 'point' ? 3 : 2, 2, 2]);
    },
    'islands-turn.placingHarbour'({ snapshot, legalMoves }) {
      expect([giftOf(snapshot), legalMoves]).toEqual(['ore', placings]);
    },
    'islands-turn.choosing.beforeRoll'({ snapshot }) {
      const { board, turn } = playOf(snapshot).position;
      expect([tradeRates(board, 'red').ore === 2, turn.pairedWith]).toEqual([
        giftOf(snapshot) === 'ore',
        null,
      ]);
    },
    'islands-table.pieces'({ snapshot, legalMoves }) {
      const { board } = tableOf(snapshot).context;
      const isWaiting = board.links[GIFT_EDGE] && tradeRates(board, 'red').ore !== 2;
      expect(legalMoves.filter(({ type }) => type === 'PLACE_HARBOUR')).toEqual(
        isWaiting ? placings : [],
      );
    },
  },
});
