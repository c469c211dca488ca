import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { raise, setup } from 'xstate';
import * as z from 'zod/mini';
import { machinesIn, readChart } from '../../../machines/chart';
import {
  breakpointOn,
  changesBetween,
  COVERED,
  coverSecrets,
  createTimelineReader,
  describeBreakpoint,
  isHitBy,
  markedBy,
  placeUpTo,
} from '../../../machines/inspector';
import { refusalText } from '../../../machines/kit';
import { play, settle, startMatch } from '../../support/matches';
import { race } from '../../support/race';

function readerFor(game) {
  const charts = Object.fromEntries(
    machinesIn(game.machine).map((each) => [each.id, readChart(each)]),
  );
  return {
    charts,
    read: createTimelineReader(
      () => charts,
      (refusal) => refusalText(game, refusal),
    ),
  };
}

it('names the actions that XState itself runs, in its order, for any run of events', () => {
  let ran = [];
  const note = (text) => ({ type: 'note', params: text });
  const state = (name, rest = {}) => ({ entry: note(`+${name}`), exit: note(`-${name}`), ...rest });
  const machine = setup({
    actions: { note: (_, text) => ran.push(`note(${text})`), echo: raise({ type: 'NEXT' }) },
  }).createMachine({
    id: 'm',
    initial: 'gate',
    on: {
      RESET: '.gate',
      NOTHING: { actions: note('nothing') },
      BOTH: { target: ['.p.x.on', '.p.y.on'] },
      ECHO: { actions: 'echo' },
    },
    states: {
      gate: state('gate', { always: { target: 'a', actions: note('through') } }),
      a: state('a', {
        initial: 'one',
        on: { SELF: 'a', AGAIN: { target: 'a', reenter: true }, DOWN: '.two', OUT: 'p' },
        states: {
          one: state('one', { on: { NEXT: { target: 'two', actions: note('next') } } }),
          two: state('two', { on: { UP: '#m.a', STAY: 'two' } }),
          last: { type: 'history' },
        },
      }),
      p: state('p', {
        type: 'parallel',
        on: { OUT: 'a.last' },
        onDone: { target: 'gate', actions: note('done') },
        states: Object.fromEntries(
          ['x', 'y'].map((region) => [
            region,
            state(region, {
              initial: 'off',
              states: {
                off: state(`${region}off`, { on: { NEXT: 'on' } }),
                on: state(`${region}on`, { on: { [region.toUpperCase()]: 'off', NEXT: 'end' } }),
                end: state(`${region}end`, { type: 'final' }),
              },
            }),
          ]),
        ),
      }),
    },
  });
  const types = [
    'RESET',
    'NOTHING',
    'SELF',
    'AGAIN',
    'DOWN',
    'OUT',
    'NEXT',
    'UP',
    'STAY',
    'X',
    'Y',
    'BOTH',
    'ECHO',
  ];
  const game = { ...race, machine, moveSchema: z.object({ type: z.string() }) };

  fc.assert(
    fc.property(fc.array(fc.constantFrom(...types), { maxLength: 20, size: 'max' }), (events) => {
      ran = [];
      const match = startMatch(game, {});
      events.forEach((type) => match.send({ type }));
      const { entries } = readerFor(game).read(match.log());
      const named = entries.flatMap(({ effects }) => effects?.actions ?? []);
      expect(named.filter((name) => name !== 'echo')).toEqual(ran);
    }),
  );
});

describe('the timeline of a race', () => {
  function rolled() {
    const match = startMatch(race, { goal: 30 });
    const { charts, read } = readerFor(race);
    read(match.log());
    match.send({ type: 'FLY' });
    play(match, { type: 'ROLL' });
    settle(match);
    return { match, charts, read, timeline: read(match.log()) };
  }

  it('has every event with its sender, a refused one included', () => {
    const { entries, parties } = rolled().timeline;
    expect(
      entries.map(({ logIndex, from, to, event }) => [
        logIndex,
        from,
        to,
        event.type.split('.', 2).join('.'),
      ]),
    ).toEqual([
      [0, 'match', 'race', 'xstate.init'],
      [0, 'race', 'turn', 'xstate.init'],
      [1, 'player', 'race', 'FLY'],
      [2, 'inspector', 'turn', 'ROLL'],
      [3, 'clock', 'turn', 'xstate.after'],
      [3, 'turn', 'race', 'xstate.done'],
      [3, 'race', 'turn', 'xstate.init'],
    ]);
    expect(entries[2]).toMatchObject({
      effects: null,
      refusal: expect.stringContaining('not a move'),
    });
    expect(parties).toEqual(['match', 'player', 'inspector', 'clock', 'race', 'turn']);
  });

  it('covers passing states, and nothing that was not reached', () => {
    const { coveredIn } = rolled().timeline;
    const covered = new Set([...coveredIn('race'), ...coveredIn('turn')]);
    expect([...covered]).toEqual(
      expect.arrayContaining(['turn.choosing.who', 'race.judging', 'turn.done']),
    );
    expect(covered.has('race.over')).toBe(false);
    expect(covered.has('turn.choosing|PASS|0')).toBe(false);
  });

  it('starts afresh when the match plays on from the past', () => {
    const { match, read } = rolled();
    match.rewindTo(0);
    match.playOn();
    expect(read(match.log()).entries).toHaveLength(2);
  });

  it('steps over refusals, which change nothing', () => {
    const { match, read } = rolled();
    match.send({ type: 'FLY' });
    const { stops } = read(match.log());
    expect([0, 1, 2, 3, 4].map((entry) => stops[placeUpTo(stops, (stop) => stop, entry)])).toEqual([
      0, 0, 2, 3, 3,
    ]);
  });

  it.each([
    ['race', 'race.judging', 'entering judging', [5]],
    ['turn', 'turn.choosing|ROLL|0', 'the event ROLL', [3]],
    ['turn', 'turn.choosing.who||0', 'always [isBot] in choosing.who', [6]],
    ['race', 'race.over', 'entering over', []],
  ])('a breakpoint in %s on %s is "%s"', (id, clicked, words, hits) => {
    const { charts, timeline } = rolled();
    const breakpoint = breakpointOn(charts[id], clicked);
    expect(describeBreakpoint(charts[id], breakpoint)).toBe(words);
    expect([...markedBy(charts[id], [breakpoint])]).toEqual([clicked]);
    expect(
      timeline.entries.filter((entry) => isHitBy(breakpoint, entry)).map(({ index }) => index),
    ).toEqual(hits);
  });
});

it('covers each secret path, and leaves the original as it was', () => {
  const context = Object.freeze({
    seed: 4,
    rounds: [{ answer: 'A', prize: 1 }, { prize: 2 }],
    deck: null,
  });
  expect(coverSecrets(context, ['seed', 'rounds.*.answer', 'deck.top', 'hands'])).toEqual({
    seed: COVERED,
    rounds: [{ answer: COVERED, prize: 1 }, { prize: 2 }],
    deck: null,
  });
  expect(context.rounds[0].answer).toBe('A');
});

it('finds the innermost values that changed, came or went', () => {
  expect(
    changesBetween(
      { money: [0, 5], called: ['A'], spin: 1 },
      { money: [0, 9], called: ['A', 'T'] },
    ),
  ).toEqual([
    { path: ['money', '1'], before: 5, after: 9 },
    { path: ['called', '1'], before: undefined, after: 'T' },
    { path: ['spin'], before: 1, after: undefined },
  ]);
});

it('compares contexts that hold themselves', () => {
  const [before, after] = [1, 2].map((size) => ({ size }));
  [before.self, after.self] = [before, after];
  expect(changesBetween(before, after)).toEqual([{ path: ['size'], before: 1, after: 2 }]);
});

describe('a condition', () => {
  const chart = { id: 'race' };
  const seen = {
    chart,
    effects: { entered: [], transitions: [] },
    event: { type: 'ROLL', die: 5, code: '7' },
    before: { places: [0, 0], name: 'Hare', hand: COVERED },
    context: { places: [5, 0], name: 'Hare', hand: COVERED },
  };
  it.each([
    ['event', 'die', 'is', 5, true],
    ['event', 'die', 'is', 4, false],
    ['event', 'code', 'is', 7, true],
    ['event', 'die', 'is over', 5, false],
    ['event', 'lost.deep', 'is under', 5, false],
    ['context', 'places.0', 'is over', 4, true],
    ['context', 'places.length', 'is under', 3, true],
    ['context', 'places', 'is', [5, 0], true],
    ['context', 'places', 'contains', 5, true],
    ['context', 'name', 'contains', 'are', true],
    ['context', 'name', 'is not', 'Hare', false],
    ['context', 'places', 'has changed', undefined, true],
    ['context', 'places.1', 'has changed', undefined, false],
    ['context', 'hand.ore', 'is not', 1, false],
  ])('%s.%s %s %j: %s', (of, field, test, value, isHit) => {
    const condition = { of, field, test, value };
    expect(isHitBy({ kind: 'any', chart: 'race', name: 'race', condition }, seen)).toBe(isHit);
  });
});
