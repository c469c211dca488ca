import { tableOf } from '../../../machines/islands';
import { coveTable, seedThatRolls } from './cove';

const place = (colour, kind, at) => ({ type: 'PLACE', kind, colour, at });
const only =
  (...types) =>
  (_, legal) =>
    legal.filter(({ type }) => types.includes(type));
const boardOf = (picture) => tableOf(picture).context.board;

export const searches = [
  {
    name: 'two fog hexes, and dice that may be thrown meanwhile',
    setup: coveTable,
    seed: seedThatRolls(5, 7),
    lead: [place('red', 'city', 3), place('blue', 'settlement', 19)],
    moves: only('REVEAL', 'ROLL'),
    differBy: (picture) => [
      boardOf(picture).fogTerrains,
      tableOf(picture).context.roll?.total === 7,
    ],
  },
  {
    name: 'one corner, one coast and two villains',
    setup: coveTable,
    moves: (_, legal) =>
      legal.filter(
        ({ at, hex, colour = 'red' }) => (at === 1 && colour === 'red') || [3, 4].includes(hex),
      ),
    differBy: (picture) => [boardOf(picture).buildings[1], boardOf(picture).links[1]],
  },
];

export const playOuts = [
  {
    name: 'a sea under the fog, and a board that fills up',
    setup: { ...coveTable, fogTerrains: ['sea', 'gold'] },
    lead: [place('red', 'city', 3), place('white', 'settlement', 21)],
    mostSteps: 150,
  },
];
