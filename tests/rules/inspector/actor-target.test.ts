import { describe, expect, it, vi } from 'vitest';
import {
  assign,
  createActor,
  createMachine,
  fromPromise,
  raise,
  SimulatedClock,
  waitFor,
} from 'xstate';
import { actorTarget, createTimelineReader, withContexts } from '../../../machines/inspector';
import { actorsIn, stateName } from '../../../machines/kit';

const makeBulb = () =>
  createMachine({ initial: 'off', states: { off: { on: { FLICK: 'on' } }, on: {} } });

const kettle = createMachine({
  context: { cups: 0, boils: 0, bulbs: [] },
  initial: 'cold',
  on: {
    FILL: {
      actions: [assign({ cups: ({ event }) => event.water.cups }), raise({ type: 'COUNT' })],
    },
    COUNT: { actions: assign({ boils: ({ context }) => context.boils + 1 }) },
    FIT: {
      actions: assign({ bulbs: ({ context, spawn }) => [...context.bulbs, spawn(makeBulb())] }),
    },
    AGAIN: { target: '.cold', reenter: true },
    TAP: { actions: () => undefined },
    POUR: { guard: ({ event }) => event.cup.isClean, target: '.cold' },
    DROP: { actions: () => JSON.parse('{') },
  },
  states: {
    cold: { on: { BOIL: 'heating', TEST: 'testing' } },
    heating: { after: { 5000: 'hot' }, on: { STOP: 'cold' } },
    hot: { after: { 1000: 'cold' } },
    testing: { invoke: { src: fromPromise(async () => 1), onDone: 'cold' } },
  },
});

function attach(before = [], isStarted = true) {
  const clock = new SimulatedClock();
  const actor = createActor(kettle, { clock });
  actor.subscribe({ error: () => undefined });
  before.forEach((type) => actor.send({ type }));
  if (isStarted) {
    actor.start();
  }
  // XState dates a timer by the real clock, so its own date is the one that says no time has passed.
  const now = () => Object.values(actor.system.getSnapshot()._scheduledEvents)[0]?.startedAt ?? 0;
  const target = actorTarget(actor, { now, name: 'kettle' });
  const read = createTimelineReader(target.catalogue.charts, target.describeRefusal);
  const send = (...types) => types.forEach((type) => actor.send({ type }));
  const sender = (shown = target.snapshot()) =>
    target.senderFor({ actor: shown, seat: null, areSecretsShown: false });
  return {
    actor,
    clock,
    target,
    send,
    sender,
    timeline: () => read(target.log()),
    state: () => actor.getSnapshot().value,
  };
}

describe('its timers', () => {
  it('holds one that was running before it was attached, and gives it back', () => {
    const { clock, target, state } = attach(['BOIL']);
    target.pause();
    clock.increment(60_000);
    expect(state()).toBe('heating');
    target.resume();
    clock.increment(4999);
    expect(state()).toBe('heating');
    clock.increment(1);
    expect(state()).toBe('hot');
  });

  it('steps through one at a time, and forgets one that is cancelled', () => {
    const { target, send, state, timeline } = attach();
    target.pause();
    send('BOIL', 'STOP');
    expect(target.canStep()).toBe(false);
    send('BOIL');
    const visited = [1, 2].map(() => (target.step(), state()));
    expect([visited, timeline().entries.at(-1).from]).toEqual([['hot', 'cold'], 'clock']);
  });

  it('lets them run again when it is taken away', () => {
    const { clock, target, send, state } = attach();
    target.pause();
    send('BOIL');
    target.stop();
    clock.increment(5000);
    expect([state(), target.log().length]).toEqual(['hot', 2]);
  });
});

it('holds no timer while the past is merely looked at', () => {
  const { clock, target, send, state } = attach();
  send('BOIL');
  target.rewindTo(0);
  clock.increment(5000);
  expect([target.mode(), state()]).toEqual(['rewound', 'hot']);
});

it('gives the timers back after two inspectors, in either order', () => {
  const { actor, clock, target, send, state } = attach();
  const both = [target, actorTarget(actor, { now: () => 0 })];
  both.forEach((each) => each.pause());
  both.forEach((each) => each.stop());
  send('BOIL');
  clock.increment(5000);
  expect(state()).toBe('hot');
});

it('leaves the actor alive when the inspector itself throws', () => {
  const { target, send, state } = attach();
  const report = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  target.subscribe({ onEntry: () => JSON.parse('{') });
  send('BOIL', 'STOP', 'BOIL');
  expect([state(), report.mock.calls.length]).toEqual(['heating', 3]);
  report.mockRestore();
});

it('tells apart children that have one id under different parents, each with its own guards', () => {
  const bulb = createMachine({
    initial: 'off',
    states: { off: { on: { FLICK: { guard: 'works', target: 'on' } } }, on: {} },
  });
  const lampWith = (works) =>
    createMachine({
      invoke: { id: 'bulb', src: bulb.provide({ guards: { works: () => works } }) },
    });
  const room = createActor(
    createMachine({ invoke: [false, true].map((works) => ({ src: lampWith(works) })) }),
  ).start();
  const target = actorTarget(room, { now: () => 0 });
  const bulbs = () => target.snapshot().children.map(({ children }) => children[0]);
  expect(bulbs().map((each) => target.machineOf(each).implementations.guards.works())).toEqual([
    false,
    true,
  ]);
  target.senderFor({ actor: bulbs()[1] }).send({ type: 'FLICK' });
  expect(bulbs()).toMatchObject([
    { id: 'bulb', value: 'off' },
    { id: 'bulb 2', value: 'on' },
  ]);
});

describe('its log', () => {
  it('begins where the actor is, and only once if that had yet to start', () => {
    expect([...attach(['BOIL']).timeline().coveredIn('kettle')]).toEqual([
      '(machine)',
      '(machine).heating',
    ]);
    const { actor, target } = attach([], false);
    actor.start();
    expect(target.log()).toHaveLength(1);
  });

  it('shows the past, while the actor goes on', () => {
    const { target, send, sender, state } = attach();
    send('BOIL', 'STOP');
    target.rewindTo(1);
    send('TEST');
    expect([stateName(target.snapshot()), state()]).toEqual(['heating', 'testing']);
    expect(sender().send({ type: 'TAP' })).toMatch(/the past/);
  });

  it('has a stop only where something changed', async () => {
    const { actor, send, timeline } = attach();
    send('TAP', 'NONSENSE', 'AGAIN', 'COUNT', 'TEST');
    await waitFor(actor, (now) => now.matches('cold'));
    expect(timeline().stops).toEqual([0, 4, 5, 6]);
    expect(timeline().entries.at(-1)).toMatchObject({ from: 'testing', to: 'kettle' });
  });

  it('puts each change down to the event that made it', () => {
    const { actor, target } = attach();
    actor.send({ type: 'FILL', water: { cups: 2 } });
    const [first, second] = target.log();
    expect(withContexts(second.deliveries, first.snapshot)).toMatchObject([
      { event: { type: 'FILL' }, before: { cups: 0, boils: 0 }, context: { cups: 2, boils: 0 } },
      { event: { type: 'COUNT' }, before: { cups: 2, boils: 0 }, context: { cups: 2, boils: 1 } },
    ]);
  });

  it('ends with what the machine threw', () => {
    const { target, sender, timeline } = attach();
    sender().send({ type: 'DROP' });
    expect(target.snapshot().ending).toEqual({ status: 'error', value: expect.any(SyntaxError) });
    expect(timeline().entries.at(-1)).toMatchObject({
      from: 'inspector',
      error: expect.stringContaining('JSON'),
    });
  });
});

describe('sending', () => {
  it('goes to the one of several like actors that is shown', () => {
    const { target, send, sender } = attach();
    send('FIT', 'FIT');
    expect(Object.keys(target.catalogue.charts()).sort()).toEqual(['kettle', 'machine']);
    expect(sender(actorsIn(target.snapshot())[2]).send({ type: 'FLICK' })).toBeUndefined();
    expect(target.snapshot().children).toMatchObject([
      { id: 'machine 1', value: 'off' },
      { id: 'machine 2', value: 'on' },
    ]);
  });

  it('knows the fields of an event from the code, and then from those that it has seen', () => {
    const { actor, sender } = attach();
    expect(sender().fieldsOf('BOIL')).toBeUndefined();
    expect(sender().fieldsOf('FILL')).toEqual([{ name: 'water.cups', choices: [] }]);
    actor.send({ type: 'FILL', water: { cups: 2 } });
    expect(sender().fieldsOf('FILL')).toEqual([{ name: 'water', choices: [{ cups: 2 }] }]);
  });

  it.each([
    [{ type: 'POUR' }, /A guard threw on it .*isClean/s],
    [{ type: 'STOP' }, /No transition takes STOP now/],
    [{ type: '*' }, /name one of them/],
    ['BOIL', /An event is an object/],
  ])('refuses %j, and the actor lives on', (event, reason) => {
    const { actor, sender } = attach();
    expect(sender().send(event)).toMatch(reason);
    expect(actor.getSnapshot().status).toBe('active');
  });
});

it('says what it takes, when it is given the machine itself', () => {
  expect(() => actorTarget(kettle, { now: () => 0 })).toThrow(/an actor from createActor/);
});

it('pauses an app whose past is shown, and stays in that past', () => {
  const { actor, clock, target } = attach();
  actor.send({ type: 'BOIL' });
  target.rewindTo(0);
  expect(target.isClockRunning()).toBe(true);
  target.pause();
  clock.increment(9000);
  expect([target.mode(), actor.getSnapshot().value]).toEqual(['rewound', 'heating']);
  target.returnToPresent();
  expect(target.mode()).toBe('paused');
});

it('says nothing in the console of an app that it has left', () => {
  const warn = vi.spyOn(console, 'warn');
  const { target } = attach();
  target.stop();
  target.resume();
  expect(warn).not.toHaveBeenCalled();
  warn.mockRestore();
});
