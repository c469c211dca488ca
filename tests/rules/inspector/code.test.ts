import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { and, assign, createMachine, setup, stateIn } from 'xstate';
import { machinesOf, readChart } from '../../../machines/chart';
import { excerptOf, fieldsOfInput, judgeGuards, referencesIn } from '../../../machines/inspector';
import { fieldsOfEvent } from '../../../machines/inspector/code/payload';
import { EXAMPLES } from '../../../tools/cli/examples';

describe('guards', () => {
  const guards = {
    open: ({ context }) => context.turn === 1,
    closed: and(['open', stateIn('elsewhere')]),
    hidden: ({ context }) => context.hands[1].cards.includes('ore'),
    copied: ({ context }) => Boolean({ ...context.hands[0] }),
    caught({ context }) {
      try {
        return context.hands[0].cards.length > 0;
      } catch {
        return false;
      }
    },
    neverReached: ({ context }) => context.turn === 0 && context.hands[0].cards.length > 0,
    payload: ({ event }) => event.card === 'ore',
    faulty: ({ context }) => context.deck.length > 0,
  };
  const machine = setup({ guards }).createMachine({
    id: 'm',
    initial: 'here',
    on: Object.fromEntries(Object.keys(guards).map((guard) => [guard, { guard }])),
    states: { here: {}, elsewhere: {} },
  });
  const verdicts = (cards, secrets) => {
    const context = Object.freeze({ turn: 1, hands: [{ cards }, { cards }] });
    return [
      ...judgeGuards(
        machine,
        { value: 'here', context },
        new Set(['m', 'm.here']),
        secrets,
      ).values(),
    ];
  };

  it('say the same whatever the secrets are', () => {
    const expected = ['holds', 'fails', 'secret', 'secret', 'secret', 'fails', 'event', 'throws'];
    expect([[], ['ore']].map((cards) => verdicts(cards, ['hands.*.cards']))).toEqual([
      expected,
      expected,
    ]);
  });

  it('answer once the secrets are shown', () => {
    expect([[], ['ore']].map((cards) => verdicts(cards, [])[2])).toEqual(['fails', 'holds']);
  });
});

it.each([
  ['({ event }) => event.user?.name.trim() + event.tags.length', ['user.name', 'tags']],
  ['({ context: c, event: e }) => c.size + e.amount', ['amount']],
  ['({ event: { id, count = 1 } }) => id + count', ['id', 'count']],
  ['(args) => { const { row } = args.event; return args.event.column + row; }', ['column']],
  ['({ event }) => String(event)', []],
  ['({ context }) => context.size', undefined],
])('an event that %s reads has the fields %j', (text, fields) => {
  const machine = createMachine({
    on: { GO: { actions: assign({ size: new Function(`return ${text}`)() }) } },
  });
  expect(fieldsOfEvent(machine, 'GO')).toEqual(fields && expect.arrayContaining(fields));
  expect(fieldsOfEvent(machine, 'GO')?.includes('type')).toBeFalsy();
});

it('an input that becomes the context has the fields that are read of that', () => {
  const guards = { isLate: ({ context }) => context.hour > 20 };
  expect(fieldsOfInput(setup({ guards }).createMachine({ context: ({ input }) => input }))).toEqual(
    ['hour'],
  );
  expect(fieldsOfInput(createMachine({ context: { hour: 1 } }))).toBeUndefined();
});

describe('source', () => {
  const files = readdirSync('machines', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(machine|setup)\.ts$|\/(charts|flows)\/.*\.ts$/.test(path))
    .map((path) => ({ path, text: readFileSync(`machines/${path}`, 'utf8') }));
  const chosenIn = ({ lines }) =>
    lines
      .filter(({ isChosen }) => isChosen)
      .map(({ tokens }) => tokens.map(({ text }) => text).join(''));
  const machines = EXAMPLES.flatMap(machinesOf);

  it.each(machines.map((machine) => [machine.id, machine]))(
    'is found for each state and guard of %s',
    (chart, machine) => {
      const { states, transitions } = readChart(machine);
      for (const { id, key } of Object.values(states).filter(({ parent }) => parent)) {
        expect(chosenIn(excerptOf(machine, { chart, id }, files))[0], id).toMatch(
          new RegExp(`(^\\s*|const |\\{ )${key}\\b`),
        );
      }
      for (const { id } of transitions) {
        for (const reference of referencesIn(machine, id).filter(({ kind }) => kind === 'guards')) {
          const excerpt = excerptOf(machine, { chart, id, reference }, files);
          expect([excerpt.path, chosenIn(excerpt)[0]]).toEqual([
            expect.any(String),
            expect.stringContaining(reference.name),
          ]);
        }
      }
    },
  );

  it('is made from the machine where there are no files', () => {
    const machine = setup({ guards: { isHot: ({ context }) => context.heat > 90 } }).createMachine({
      id: 'm',
      on: { GO: { guard: 'isHot' } },
    });
    const part = { chart: 'm', id: 'm|GO|0', reference: { kind: 'guards', name: 'isHot' } };
    expect(chosenIn(excerptOf(machine, part, [])).join('')).toMatch(
      /^const isHot = .*context\.heat > 90/,
    );
  });
});
