import { expect, test } from 'vitest';
import { narrow } from '../../../src/witch/play/narrow';

const NAMES = ['Joanna', 'Annabel', 'Anna', 'Zoë', '白素贞'];

test.each([
  ['', NAMES],
  [' ANNA', ['Anna', 'Annabel', 'Joanna']],
  ['zoe', ['Zoë']],
  ['素', ['白素贞']],
  ['.*', []],
])('typing "%s" leaves %j, best first', (typed, names) => {
  expect(narrow(NAMES, typed).map((place) => NAMES[place])).toEqual(names);
});

test.each([
  ['soren', 0],
  ['lukasz', 1],
  ['strauss', 2],
  ['ØREN', 0],
])('%s finds a name with letters of its own', (typed, place) => {
  expect(narrow(['Søren', 'Łukasz', 'Strauß'], typed)).toEqual([place]);
});
