/* What a state or a transition is made of, read from the machine itself. */
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { nodesIn } from '../../chart';
import { transitionId } from '../../kit';

/** A name in a chart. `kind` is the key of `setup()` under which it is defined. */
export interface Reference {
  readonly kind: 'guards' | 'actions' | 'actors' | 'delays';
  readonly name: string;
}

/** A state or a transition, or one of the names in it. */
export interface Part {
  readonly chart: string;
  readonly id: string;
  readonly reference?: Reference;
}

export function transitionsOf(node: AnyStateNode): AnyTransitionDefinition[] {
  return [...(node.always ?? []), ...[...node.transitions.values()].flat()];
}

/** The state with this id, or the transition with this id and the state that it leaves. */
export function findPart(
  machine: AnyStateMachine,
  id: string,
): { node: AnyStateNode; transition?: AnyTransitionDefinition } | undefined {
  for (const node of nodesIn(machine.root)) {
    const transition = transitionsOf(node).find((each) => transitionId(each) === id);
    if (transition || node.id === id) {
      return { node, transition };
    }
  }
  return undefined;
}

const onceEach = (references: readonly Reference[]): Reference[] => [
  ...new Map(references.map((each) => [`${each.kind} ${each.name}`, each])).values(),
];

function named(kind: Reference['kind'], written: unknown): Reference[] {
  return [written ?? []].flat().flatMap((each) => {
    if (typeof each === 'function') {
      return named(kind, Object(each).guards);
    }
    const name: unknown = typeof each === 'string' ? each : Object(each).type;
    return typeof name === 'string' ? { kind, name } : [];
  });
}

/** The names in a state or a transition, each once. What is written in place has none. */
export function referencesIn(machine: AnyStateMachine, id: string): Reference[] {
  const { node, transition } = findPart(machine, id) ?? {};
  const all = transition
    ? [
        ...named('delays', Object(transition).delay),
        ...named('guards', transition.guard),
        ...named('actions', transition.actions),
      ]
    : [
        ...named('actions', node?.config.entry),
        ...named('actions', node?.config.exit),
        ...[node?.config.invoke ?? []].flat().flatMap(({ src }) => named('actors', src)),
      ];
  return onceEach(all);
}

export function implementationOf(machine: AnyStateMachine, { kind, name }: Reference): unknown {
  return machine.implementations[kind][name];
}

/** The names that a chart uses and nobody has defined, as when a component provides them. */
export function missingIn(machine: AnyStateMachine): Reference[] {
  const ids = nodesIn(machine.root).flatMap((node) => [
    node.id,
    ...transitionsOf(node).map(transitionId),
  ]);
  const all = ids.flatMap((id) => referencesIn(machine, id));
  return onceEach(all).filter((each) => implementationOf(machine, each) === undefined);
}
