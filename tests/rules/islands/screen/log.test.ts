import { describe, expect, it } from 'vitest';
import { cardsOf, NO_CARDS, plus } from '../../../../machines/islands';
import { linesOf, lineText, partsOf } from '../../../../src/islands/feedback/log-lines';
import { lastTurnOf, takingsOf } from '../../../../src/islands/feedback/recent';
import { partText, summaryOf } from '../../../../src/islands/feedback/turn-summary';

const seats = [{ name: 'Ann' }, { name: '2 wood' }];
const facts = { seats, standings: [], tiles: [] };

const began = (seat) => ({ type: 'turnBegan', seat });
const rolled = (seat, total) => ({ type: 'rolled', seat, total });
const got = (seat, resource, why = 'roll') => ({
  type: 'received',
  seat,
  why,
  cards: cardsOf(resource),
});
const discarded = (seat, resource) => ({ type: 'discarded', seat, resource });
const built = (seat, kind) => ({ type: 'built', seat, kind, at: 0 });

describe('the lines of the log', () => {
  it('give each player’s discard one line, though their cards are mixed', () => {
    const seven = [rolled(0, 7), discarded(0, 'ore'), discarded(1, 'ore'), discarded(0, 'wood')];
    const log = [...seven, discarded(0, 'ore'), rolled(1, 7), discarded(0, 'sheep')];
    expect(linesOf(log).map((line) => lineText(line, facts))).toEqual([
      'Ann rolled 7.',
      'Ann discarded 1 wood and 2 ore.',
      '2 wood discarded 1 ore.',
      '2 wood rolled 7.',
      'Ann discarded 1 sheep.',
    ]);
  });

  it('draw cards as cards and names as names, and lose no word', () => {
    const give = { ...NO_CARDS, wood: 12, sheep: 1, ore: 1 };
    const event = { type: 'traded', seat: 0, partner: 1, give, take: cardsOf('brick') };
    const text = lineText({ event }, facts);
    const parts = partsOf(text, event, facts);
    expect(parts.map((part) => part.text).join('')).toBe(text);
    expect(parts.flatMap(({ seat, cards }) => seat ?? cards ?? [])).toEqual([
      0,
      1,
      give,
      event.take,
    ]);
  });
});

describe('what a roll gave', () => {
  const roll = [began(0), rolled(0, 8), got(1, 'ore'), got(1, 'wood', 'pick')];
  const both = plus(cardsOf('ore'), cardsOf('wood'));

  it.each([
    ['counts a pick for gold', roll, both, 0],
    ['stays into the next turn', [...roll, built(0, 'road'), began(1)], both, 0],
    ['leaves out later cards', [...roll, began(1), got(1, 'sheep', 'pick')], both, 0],
    ['goes with the next roll', [...roll, began(1), rolled(1, 2)], NO_CARDS, 0],
    ['is a loss after a seven', [rolled(0, 7), discarded(1, 'ore')], NO_CARDS, 1],
    ['is nothing in the opening', [got(1, 'ore', 'opening')], NO_CARDS, 0],
  ])('%s', (_, log, cards, lost) => {
    expect(takingsOf(log, 1)).toEqual({ got: cards, lost });
  });
});

describe('a player’s last turn', () => {
  const told = (log) => summaryOf(lastTurnOf(log, 1), seats).map(partText);
  const opening = [built(1, 'settlement'), built(1, 'road'), built(1, 'settlement')];
  const stole = { type: 'stole', seat: 1, from: 0, secret: 'ore' };
  const turn = [began(1), stole, built(1, 'road'), built(1, 'road')];

  it.each([
    ['is its latest pieces in the opening', [...opening, built(1, 'ship')], ['settlement', 'ship']],
    ['has the pieces first, and no secret', turn, ['road ×2', 'robbed Ann']],
    ['stays through other turns', [...turn, began(0), built(0, 'city')], ['road ×2', 'robbed Ann']],
    ['goes when the next begins', [...turn, began(0), began(1)], []],
  ])('%s', (_, log, parts) => expect(told(log)).toEqual(parts));
});
