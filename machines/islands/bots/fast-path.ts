/*
 * Plays the charts without actors, for bots that try thousands of moves for each one they make.
 *
 * It knows nothing of the turn order. It reads the states and transitions of `playMachine` once,
 * with each child machine drawn into its parent, and then follows them with the charts' own guards
 * and steps. It waits out no pause, asks no bot and keeps no log.
 */
import { StateMachine } from 'xstate';
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition, EventObject } from 'xstate';
import { BOT_ACTIONS } from '../charts/asking';
import { GUARDS } from '../charts/guards';
import type { Guard } from '../charts/guards';
import { openingMachine } from '../charts/opening.machine';
import { playMachine } from '../charts/play.machine';
import { STEPS } from '../charts/steps';
import type { Chance, Draft, Step } from '../charts/steps';
import { QUESTIONS } from '../rules/play';
import type { Asked, Question } from '../rules/play';
import { withSeat } from '../rules/play-moves';
import type { MoveOf, PlayMove } from '../rules/play-moves';
import type { Position } from '../rules/position';

/** A position, and what it waits for. There is no question once the player to move has won. */
export interface Situation extends Asked {
  readonly question: Question | undefined;
}

interface State {
  readonly question: Question | undefined;
  /** Where it goes by itself: by `always`, after a pause, into a child machine or back out of one. */
  readonly onward: Transition[];
  readonly on: Map<string, Transition[]>;
}

interface Transition {
  readonly guard: Guard | undefined;
  /** The exit actions of its source, its own, and the entry actions of its target. */
  readonly steps: readonly Step[];
  readonly target: State;
}

/** The states that ask each question. The opening and a turn each have one that asks for a pick. */
const ASKING = { inOpening: new Map<Question, State>(), inTurn: new Map<Question, State>() };

function named<Item>(items: Readonly<Record<string, Item>>, name: unknown): Item {
  const item = typeof name === 'string' ? items[name] : undefined;
  if (!item) {
    throw new TypeError(`The fast path has no guard or step called ${String(name)}.`);
  }
  return item;
}

const stepsOf = (...actions: unknown[]): Step[] =>
  actions
    .flatMap((names) => names ?? [])
    .filter((name) => !BOT_ACTIONS.some((each) => each === name))
    .map((name) => named<Step>(STEPS, name));

function leavesOf(node: AnyStateNode): AnyStateNode[] {
  return node.type === 'compound' ? Object.values(node.states).flatMap(leavesOf) : [node];
}

const ancestry = (node: AnyStateNode): AnyStateNode[] =>
  node.parent ? [node, ...ancestry(node.parent)] : [];

/** Reads a machine that goes on by `onDone` when it is done, and gives the way into it. */
function read(
  machine: AnyStateMachine,
  onDone: readonly Transition[],
  asking: Map<Question, State>,
): Transition {
  const states = new Map(
    leavesOf(machine.root).map((node): [AnyStateNode, State] => {
      const question = QUESTIONS.find((tag) => node.tags.includes(tag));
      return [node, { question, onward: [], on: new Map() }];
    }),
  );

  function entering(node: AnyStateNode | undefined, before: unknown[], guard?: Guard): Transition {
    const target = node && states.get(node);
    if (!target) {
      throw new TypeError(`The fast path needs each target in ${machine.id} to be a simple state.`);
    }
    return { guard, steps: stepsOf(...before, node.config.entry), target };
  }

  for (const [node, state] of states) {
    const from = (definitions: readonly AnyTransitionDefinition[] = []): Transition[] =>
      definitions.map(({ guard: name, actions, target }) => {
        const guard = name ? named<Guard>(GUARDS, name) : undefined;
        return target
          ? entering(target[0], [node.config.exit, actions], guard)
          : { guard, steps: stepsOf(actions), target: state };
      });

    state.onward.push(...from(node.always), ...from(node.after));
    for (const { id, src } of node.invoke) {
      const child = named<unknown>(machine.implementations.actors, src);
      if (child instanceof StateMachine) {
        const back = from(node.transitions.get(`xstate.done.actor.${id}`));
        state.onward.push(read(child, back, child === openingMachine ? ASKING.inOpening : asking));
      }
    }
    if (node.type === 'final') {
      state.onward.push(...onDone);
    }
    if (state.question) {
      asking.set(state.question, state);
      // A state's own transitions come after its parents', and so take their place.
      for (const { transitions } of ancestry(node).toReversed()) {
        transitions.forEach((definitions, type) => state.on.set(type, from(definitions)));
      }
    }
  }
  return entering(machine.root.initial.target[0], []);
}

const START = read(playMachine, [], ASKING.inTurn);

const NO_CHANCE: Chance = { int: refuseChance, pick: refuseChance };

function refuseChance(): never {
  throw new TypeError('This move was not expected to need chance.');
}

/** What guards and steps are handed while one move is played. */
interface Scope {
  readonly context: Draft;
  readonly event: EventObject;
}

/** Takes the first of some transitions whose guard holds, and gives the state that it leads to. */
function take(transitions: readonly Transition[], scope: Scope): State | undefined {
  for (const { guard, steps, target } of transitions) {
    if (!guard || guard(scope)) {
      for (const step of steps) {
        step(scope.context, scope.event);
      }
      return target;
    }
  }
  return undefined;
}

function runFrom(transitions: readonly Transition[], game: Draft, event: EventObject): Situation {
  const scope = { context: game, event };
  let state = take(transitions, scope);
  if (!state) {
    throw new RangeError(`The charts have no way on after ${event.type}.`);
  }
  for (let next: State | undefined = state; next; next = take(state.onward, scope)) {
    state = next;
  }
  return { position: game.position, question: state.question, offer: game.offer };
}

export function isOpening({ question, position }: Situation): boolean {
  return question === 'openingSettlement' || position.turn.anchor !== null;
}

function transitionsFor(situation: Situation, move: PlayMove): readonly Transition[] {
  const asking = isOpening(situation) ? ASKING.inOpening : ASKING.inTurn;
  return (situation.question && asking.get(situation.question)?.on.get(move.type)) ?? [];
}

const draftOf = ({ position, offer }: Asked, chance: Chance): Draft => ({
  position,
  offer,
  dice: null,
  chance,
});

/** A game before its first move. */
export function opening(position: Position): Situation {
  return runFrom([START], draftOf({ position, offer: null }, NO_CHANCE), { type: 'xstate.init' });
}

/**
 * What follows a legal move, up to the next question. It does not check the move: `whyIllegal` does.
 * Where several seats are asked, the move is that of the situation's `seat`, or else of the first.
 */
export function advance(situation: Situation, move: PlayMove, chance: Chance): Situation {
  const event = withSeat(move, situation.seat);
  return runFrom(transitionsFor(situation, move), draftOf(situation, chance), event);
}

/** The position with a piece put down and paid for, before any fog lifts. */
export function withPieceBuilt(situation: Situation, move: MoveOf<'BUILD'>): Position {
  const game = draftOf(situation, NO_CHANCE);
  take(transitionsFor(situation, move), { context: game, event: move });
  return game.position;
}
