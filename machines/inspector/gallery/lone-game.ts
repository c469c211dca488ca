import { createMachine, fromCallback, StateMachine } from 'xstate';
import type { AnyEventObject, AnyStateMachine } from 'xstate';
import * as z from 'zod/mini';
import { machinesIn, readChart } from '../../chart';
import type { ChartTransition } from '../../chart';
import { actorsIn, viewBasics } from '../../kit';
import type { ActorSnapshot, Game, GameTypes, LoneMachine } from '../../kit';

/** The same chart, with every actor that is not a machine left waiting for ever. */
function withIdleActors(machine: AnyStateMachine): AnyStateMachine {
  const actors = Object.entries(machine.implementations.actors).map(([name, logic]) => [
    name,
    logic instanceof StateMachine ? withIdleActors(logic) : fromCallback(() => undefined),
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

interface LoneTypes extends GameTypes {
  refusal: { readonly code: 'missingField'; readonly type: string; readonly field: string };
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
        return current.status === 'active' ? candidates.filter((one) => current.can(one)) : [];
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
      const missing = examples.map((one) => Object.keys(one).find((field) => !(field in move)));
      const [field] = missing;
      return field === undefined || missing.includes(undefined)
        ? undefined
        : { code: 'missingField', type: move.type, field };
    },
    describeRefusal: ({ type, field }) => `${type} needs "${field}".`,
    isFinished: ({ value, context }) => machine.resolveState({ value, context }).status === 'done',
    scores: () => [],
  };
}
