import { createMachine, fromCallback } from 'xstate';
import type { AnyEventObject, AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import * as z from 'zod/mini';
import { isMachine, machinesIn, readChart } from '../../chart';
import type { ChartTransition } from '../../chart';
import { actorsIn, viewBasics } from '../../kit';
import type { ActorSnapshot, Game, GameTypes, LoneMachine } from '../../kit';
import { isBranch } from '../log/values';

/** The same chart, with every actor that is not a machine left waiting for ever. */
function withIdleActors(machine: AnyStateMachine): AnyStateMachine {
  const actors = Object.entries(machine.implementations.actors).map(([name, logic]) => [
    name,
    isMachine(logic) ? withIdleActors(logic) : fromCallback(() => undefined),
  ]);
  return machine.provide({ actors: Object.fromEntries(actors) });
}

/** A match gives its machine a seed and a set-up, where this one expects an input of its own. */
function withInput(machine: AnyStateMachine, input: unknown): AnyStateMachine {
  const { config, implementations } = machine;
  const { context } = config;
  if (typeof context !== 'function') {
    return machine;
  }
  return createMachine(
    { ...config, context: (scope: object) => context({ ...scope, input }) },
    implementations,
  );
}

/** What a visitor can send to set a transition off. The machine sends the other kinds itself. */
function standInsFor({ kind, eventType: type }: ChartTransition): AnyEventObject[] {
  if (kind === 'error') {
    return [{ type, error: 'A sample failure' }];
  }
  if (kind === 'done' && type.startsWith('xstate.done.actor.')) {
    return [{ type, output: 'A sample result' }];
  }
  return kind === 'event' ? [{ type }] : [];
}

function eventsOf(machine: AnyStateMachine, examples: readonly AnyEventObject[]): AnyEventObject[] {
  const byType = new Map(readChart(machine).transitions.map((one) => [one.eventType, one]));
  return [...byType].flatMap(([type, transition]) => {
    const given = examples.filter((example) => example.type === type);
    return given.length > 0 ? given : standInsFor(transition);
  });
}

/** An earlier event may have left a context that a guard throws on. */
function takes(snapshot: AnyMachineSnapshot, event: AnyEventObject): boolean {
  try {
    return snapshot.can(event);
  } catch {
    return false;
  }
}

const kindOf = (value: unknown): string =>
  Array.isArray(value)
    ? 'a list'
    : typeof value === 'object'
      ? 'an object'
      : typeof value === 'string'
        ? 'text'
        : `a ${typeof value}`;

/** The first field of an example that a value lacks, or holds something else in. Null stands for anything. */
function lackOf(value: unknown, example: unknown, field = ''): Lack | undefined {
  if (example === null || example === undefined) {
    return undefined;
  }
  if (value === undefined || value === null || kindOf(value) !== kindOf(example)) {
    return { field, kind: kindOf(example) };
  }
  const fields = isBranch(example) && !Array.isArray(example) ? Object.entries(example) : [];
  return fields
    .map(([key, inner]) => lackOf(Object(value)[key], inner, field ? `${field}.${key}` : key))
    .find(Boolean);
}

interface Lack {
  readonly field: string;
  readonly kind: string;
}

interface LoneTypes extends GameTypes {
  refusal: Lack & { readonly code: 'missingField'; readonly type: string };
}

/** Dresses any machine as a game, in which the visitor also says how each invoked actor ends. */
export function loneGame({ machine: original, input, events = [] }: LoneMachine): Game<LoneTypes> {
  const machine = withInput(withIdleActors(original), input);
  const members = machinesIn(machine).map((member) => ({
    member,
    candidates: eventsOf(member, events),
  }));

  function movesOf({ chart, value, context }: ActorSnapshot): AnyEventObject[] {
    return members
      .filter(({ member }) => member.id === chart)
      .flatMap(({ member, candidates }) => {
        const current = member.resolveState({ value, context });
        return current.status === 'active' ? candidates.filter((one) => takes(current, one)) : [];
      });
  }

  return {
    id: machine.id,
    machine,
    setupSchema: z.null(),
    moveSchema: z.looseObject({ type: z.string() }),
    secrets: [],
    viewFor: (snapshot, seat) => ({
      ...viewBasics(snapshot, seat),
      seats: [],
      toMove: [],
      turn: null,
      hasHiddenHands: false,
      moves: actorsIn(snapshot).flatMap(movesOf),
    }),
    cueFor: (cue) => cue,
    // There is no schema for the payload, but an example at least shows which fields it needs.
    whyRefused(_, move) {
      const examples = events.filter(({ type }) => type === move.type);
      const lacks = examples.map((example) => lackOf(move, example));
      const [lack] = lacks;
      return lack && lacks.every(Boolean)
        ? { code: 'missingField', type: move.type, ...lack }
        : undefined;
    },
    describeRefusal: ({ type, field, kind }) => `${type} needs ${kind} as "${field}".`,
    isFinished: ({ value, context }) => machine.resolveState({ value, context }).status === 'done',
    scores: () => [],
  };
}
