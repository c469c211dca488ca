import { expect, it } from 'vitest';
import { and, not, or, raise, setup, stateIn } from 'xstate';
import { labelOf, machinesIn, pathOf, readChart } from '../../../machines/chart';
import { ovenMachine } from './chart-samples';

const chart = readChart(ovenMachine);

it('reads each state with its kind, actions and actors', () => {
  expect(chart.states).toMatchObject({
    oven: { parent: null, kind: 'compound' },
    'oven.off': { kind: 'atomic', isInitial: true },
    'oven.on': { kind: 'parallel', isInitial: false, entry: ['show(on)'], exit: ['beep'] },
    'oven.on.food.baking': { entry: [], exit: [] },
    'oven.on.food.heating': { invokes: [{ source: 'heat', chart: null }] },
    'oven.on.food.baked': { kind: 'final' },
    'oven.on.food.before': { kind: 'history' },
    'oven.served': { invokes: [{ source: 'chime', chart: 'chime' }] },
  });
  expect(pathOf(chart, 'oven.on.food.baked')).toBe('on.food.baked');
});

it.each([
  ['oven', ['event UNPLUG', 'event BEEP']],
  ['oven.on', ['event RESTART', 'done done']],
  ['oven.on.food.heating', ['done done: heat', 'error error: heat']],
  [
    'oven.on.food.checking',
    ['always always [isEmpty]', 'always always [isHot]', 'always always [else]'],
  ],
  ['oven.on.food.baking', ['event PEEK', 'after after 900 ms', 'after after rest']],
])('reads the transitions of %s', (state, expected) => {
  const own = chart.transitions.filter(({ source }) => source === state);
  expect(own.map((transition) => `${transition.kind} ${labelOf(transition)}`)).toEqual(expected);
});

it('gives plain data', () => {
  expect(JSON.parse(JSON.stringify(chart))).toEqual(chart);
});

it('finds the machines that a machine invokes', () => {
  expect(machinesIn(ovenMachine).map(({ id }) => id)).toEqual(['oven', 'chime']);
});

it('spells out guards that are made of others, and a raised event', () => {
  const machine = setup({ guards: { isHot: () => true, isEmpty: () => false } }).createMachine({
    on: {
      BAKE: { guard: and(['isHot', not('isEmpty')]), actions: raise({ type: 'RING' }) },
      WAIT: { guard: not(or(['isHot', stateIn({ lamp: 'lit' })])) },
    },
  });
  expect(readChart(machine).transitions).toMatchObject([
    { guard: 'isHot and not isEmpty', actions: ['raise(RING)'] },
    { guard: 'not (isHot or in lamp.lit)' },
  ]);
});
