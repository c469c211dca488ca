// Questions about a snapshot. Each names its machine, so that a misspelt state or tag does not compile.
import { matchesState } from 'xstate';
import type { AnyStateMachine, ContextFrom, StateValueFrom, TagsFrom } from 'xstate';
import { actorsIn } from './snapshot';
import type { ActorSnapshot } from './snapshot';

type PathsIn<Value> = Value extends string
  ? Value
  : {
      [Key in keyof Value & string]-?: Key | `${Key}.${PathsIn<NonNullable<Value[Key]>>}`;
    }[keyof Value & string];

/** The states of a machine, written as paths: `'identify' | 'identify.asking' | …`. */
export type StatePath<Machine extends AnyStateMachine> = PathsIn<StateValueFrom<Machine>>;

/** The running instance of a machine, at any depth. */
export function actorOf<Machine extends AnyStateMachine>(
  snapshot: ActorSnapshot,
  machine: Machine,
): ActorSnapshot<ContextFrom<Machine>> | undefined {
  return actorsIn(snapshot).find(
    (actor): actor is ActorSnapshot<ContextFrom<Machine>> => actor.chart === machine.id,
  );
}

/** Whether a machine is running, and in a state: `isIn(snapshot, witchMachine, 'flip.first')`. */
export function isIn<Machine extends AnyStateMachine>(
  snapshot: ActorSnapshot,
  machine: Machine,
  path: StatePath<Machine> & string,
): boolean {
  const actor = actorOf(snapshot, machine);
  return actor !== undefined && matchesState(path, actor.value);
}

/** Whether a machine, or any of several, is in a state with this tag. */
export function hasTag<Machine extends AnyStateMachine>(
  snapshot: ActorSnapshot,
  machines: Machine | readonly Machine[],
  tag: TagsFrom<Machine>,
): boolean {
  const ids = [machines].flat().map(({ id }) => id);
  return actorsIn(snapshot).some(
    ({ chart, tags }) => chart && ids.includes(chart) && tags.includes(tag),
  );
}
