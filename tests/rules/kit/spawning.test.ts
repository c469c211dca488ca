import { expect, it } from 'vitest';
import { assign, setup } from 'xstate';
import * as z from 'zod/mini';
import { machinesIn } from '../../../machines/chart';
import { changesBetween, isBranch } from '../../../machines/inspector';
import { startMatch } from '../../support/matches';
import { race } from '../../support/race';

const hand = setup({}).createMachine({ id: 'hand', initial: 'empty', states: { empty: {} } });
const seat = setup({ actors: { hand } }).createMachine({
  id: 'seat',
  invoke: { id: 'hand', src: 'hand' },
});
const room = setup({
  actors: { seat },
  actions: {
    seatTwo: assign(({ spawn }) => ({ north: spawn('seat'), south: spawn('seat') })),
  },
}).createMachine({ id: 'room', context: {}, on: { SIT: { actions: 'seatTwo' } } });

function seated() {
  const game = { ...race, machine: room, moveSchema: z.object({ type: z.string() }) };
  const match = startMatch(game, {});
  match.send({ type: 'SIT' });
  return match;
}

it('finds a machine that is spawned and never invoked', () => {
  expect(machinesIn(room).map(({ id }) => id)).toEqual(['room', 'seat', 'hand']);
});

it('logs the start of each instance, even where two have the same id', () => {
  const { deliveries } = seated().log().at(-1);
  expect(deliveries.map(({ chart }) => chart).toSorted()).toEqual([
    'hand',
    'hand',
    'room',
    'seat',
    'seat',
  ]);
});

it('does not look inside an actor that a context holds, where no secret is covered', () => {
  const { north, south } = seated().snapshot().context;
  expect(isBranch(north)).toBe(false);
  expect(changesBetween({ next: north }, { next: south }).map(({ path }) => path)).toEqual([
    ['next'],
  ]);
});
