import { tableOf } from '../../../machines/islands';
import { coveTable, seedThatRolls } from './cove';

const place = (colour, kind, at) => ({ type: 'PLACE', kind, colour, at });
const only =
  (...types) =>
  (_, legal) =>
    legal.filter(({ type }) => types.includes(type));
const boardOf = (snapshot) => tableOf(snapshot).context.board;

export const searches = [
  {
    name: 'two fog hexes, and dice that may be thrown meanwhile',
    setup: coveTable,
    seed: seedThatRolls(5, 7),
    lead: [place('red', 'city', 3), place('blue', 'settlement', 19)],
    moves: only('REVEAL', 'ROLL'),
    differBy: (snapshot) => [
      boardOf(snapshot).fogTerrains,
      tableOf(snapshot).context.roll?.total === 7,
    ],
  },
  {
    name: 'one corner, one coast and two villains',
    setup: coveTable,
    moves: (_, legal) =>
      legal.filter(
        ({ at, hex, colour = 'red' }) => (at === 1 && colour === 'red') || [3, 4].includes(hex),
      ),
    differBy: (snapshot) => [boardOf(snapshot).buildings[1], boardOf(snapshot).links[1]],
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
