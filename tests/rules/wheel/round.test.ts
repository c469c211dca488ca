import { describe, expect, test } from 'vitest';
import { standingsOf } from '../../../machines/wheel';
import { CASH, people, sitDown } from './table';

const PHRASE = 'BETTER LATE THAN NEVER';

describe('letters', () => {
  test('a consonant pays the wedge times its count and keeps the turn', () => {
    const table = sitDown(PHRASE);
    table.call('T');
    expect(table.round()).toMatchObject({ money: [2400, 0, 0], seat: 0 });
    expect(table.state()).toBe('Round Turn.TurnHuman');
  });

  test('Y is a consonant', () => {
    const table = sitDown('YOYO TRICK');
    table.call('Y');
    expect(table.round().money[0]).toBe(1200);
  });

  test('a miss passes the turn and keeps the money', () => {
    const table = sitDown(PHRASE);
    table.call('B');
    table.call('Z');
    expect(table.round()).toMatchObject({ money: [600, 0, 0], seat: 1 });
  });

  test.each([
    ['a hit keeps the turn', 'E', 0],
    ['a miss passes it', 'U', 1],
  ])('a vowel costs $250 however many there are: %s', (_, vowel, seat) => {
    const table = sitDown(PHRASE);
    table.call('B');
    table.buy(vowel);
    expect(table.round()).toMatchObject({ money: [350, 0, 0], seat });
  });

  test.each(['BUY_VOWEL', 'SOLVE'])('%s can be cancelled at no cost', (type) => {
    const table = sitDown(PHRASE);
    table.call('B');
    table.make({ type }, { type: 'CANCEL' });
    expect(table.round()).toMatchObject({ money: [600, 0, 0], seat: 0 });
    expect(table.state()).toBe('Round Turn.TurnHuman');
  });
});

describe('refusals say why and cost nothing', () => {
  const SPIN = { type: 'SPIN' };
  const call = (letter) => ({ type: 'CALL', letter });

  test.each([
    ['a called letter', [SPIN, call('T'), SPIN], call('T'), 'T has already been called'],
    ['a vowel after a spin', [SPIN], call('E'), 'E is a vowel'],
    ['a vowel that is not being bought', [SPIN, call('T')], call('E'), 'Buy Vowel first'],
    ['a consonant as a vowel', [SPIN, call('T'), { type: 'BUY_VOWEL' }], call('B'), 'Pick a vowel'],
    ['a consonant without a spin', [], call('T'), 'Spin the wheel first'],
    ['a vowel without the money', [], { type: 'BUY_VOWEL' }, 'costs $250'],
    ['a second spin', [SPIN], SPIN, 'Call a consonant first'],
    ['a weak flick', [], { type: 'SPIN', speed: -20 }, 'too gentle'],
    ['a pass while able to spin', [], { type: 'PASS' }, 'neither spin nor buy'],
    ['a second start', [], { type: 'START' }, 'already started'],
  ])('%s', (_, before, move, reason) => {
    const table = sitDown(PHRASE);
    table.make(...before);
    const round = table.round();
    expect(table.whyNot(move)).toContain(reason);
    expect(table.round()).toBe(round);
  });

  test('a person cannot move for a bot', () => {
    const bot = { name: 'Maple', bot: { personality: 'bold', difficulty: 'easy' } };
    const table = sitDown(PHRASE, { seats: [bot, ...people(1)] });
    expect(table.state()).toBe('Round Turn.TurnAI');
    expect(table.whyNot(SPIN)).toBe('Waiting for Maple to move.');
    expect(table.match.send(SPIN, 'player', 0).refusal.code).toBe('botsSeat');
    expect(table.match.send(SPIN, 'player', 1).refusal.code).toBe('notYourTurn');
  });
});

describe('penalties', () => {
  /** The first seed whose first spin pays and whose second lands on the penalty. */
  function landOn(kind) {
    for (let seed = 0; ; seed += 1) {
      const table = sitDown(['OX', PHRASE], {
        wedges: [...CASH, { kind }],
        seats: people(2),
        seed,
      });
      table.make({ type: 'SOLVE' }, { type: 'ANSWER', text: 'OX' }, { type: 'CONTINUE' });
      table.answer('WRONG');
      table.make({ type: 'SPIN' });
      if (table.round().spin.wedge === 0) {
        table.make({ type: 'CALL', letter: 'B' }, { type: 'SPIN' });
        if (table.round().spin.wedge === 1) {
          return table;
        }
      }
    }
  }

  test("Bankrupt clears the round's money, spares the total and passes the turn", () => {
    const table = landOn('bankrupt');
    expect(table.round()).toMatchObject({ money: [0, 0], seat: 1 });
    expect(table.totals()).toEqual([1000, 0]);
  });

  test('Lose a Turn passes the turn and keeps the money', () => {
    expect(landOn('loseTurn').round()).toMatchObject({ money: [600, 0], seat: 1 });
  });
});

describe('running out of letters', () => {
  const told = (table, type) => table.round().log.filter((past) => past.type === type).length;

  test('the host says once that no vowels are left, and buying ends', () => {
    const table = sitDown('STRENGTH');
    table.call('T');
    table.buy('E');
    table.call('S');
    expect(told(table, 'noVowelsLeft')).toBe(1);
    expect(table.moves()).toEqual(['SPIN', 'SOLVE']);
  });

  test('the host says once that only vowels are left, and spinning ends', () => {
    const table = sitDown('AREA');
    table.call('R');
    expect(table.moves()).toEqual(['BUY_VOWEL', 'SOLVE']);
    table.buy('U');
    expect(table.moves()).toEqual(['PASS', 'SOLVE']);
    expect(told(table, 'onlyVowelsLeft')).toBe(1);
  });

  test('twice round with everyone stuck shows the board, and nobody banks', () => {
    const table = sitDown('AREA', { seats: people(2) });
    table.call('R');
    table.buy('A');
    table.buy('U');
    table.make({ type: 'PASS' }, { type: 'PASS' });
    table.answer('ARIA');
    expect(table.state()).toBe('Round Turn.TurnHuman');
    table.make({ type: 'PASS' });
    expect(table.state()).toBe('RoundEnd');
    expect(table.round().outcome).toEqual({ kind: 'round', winner: null, banked: 0 });
    expect(table.totals()).toEqual([0, 0]);
  });

  test('turns are not counted while someone can still buy', () => {
    const table = sitDown('AREA', { seats: people(2) });
    table.call('R');
    for (let lap = 0; lap < 3; lap += 1) {
      table.answer('ARIA');
      table.make({ type: 'PASS' });
    }
    expect(table.state()).toBe('Round Turn.TurnHuman');
  });
});

describe('winning', () => {
  test.each(['creme brulee', 'CRÈME-BRÛLÉE!', ' Cremebrulee '])('"%s" solves it', (text) => {
    const table = sitDown('CRÈME BRÛLÉE');
    table.answer(text);
    expect(table.round().outcome).toEqual({ kind: 'round', winner: 0, banked: 1000 });
  });

  test('a wrong answer passes the turn, and only the winner banks', () => {
    const table = sitDown(PHRASE);
    table.call('T');
    table.answer('BETTER LATE THAN EVER');
    table.call('N');
    table.answer(PHRASE);
    expect(table.totals()).toEqual([0, 1200, 0]);
  });

  test('turning the last letter wins the round', () => {
    const table = sitDown('MOM');
    table.call('M');
    table.buy('O');
    expect(table.state()).toBe('RoundEnd');
    expect(table.totals()).toEqual([1000, 0, 0]);
  });

  test('the starter rotates, and a tie shares the win', () => {
    const table = sitDown(['ONE', 'TWO']);
    table.answer('ONE');
    table.make({ type: 'CONTINUE' });
    expect(table.round()).toMatchObject({ seat: 1, called: [], money: [0, 0, 0] });
    table.answer('TWO');
    table.make({ type: 'CONTINUE' });
    expect(table.state()).toBe('GameEnd');
    expect(standingsOf(table.match.snapshot().context).map(({ place }) => place)).toEqual([
      1, 1, 3,
    ]);
  });
});
