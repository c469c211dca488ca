import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { transitionId } from '../kit';
import type { Example } from '../kit';
import type { Chart, ChartState, ChartTransition } from './chart';
import { INLINE, nameOf } from './names';

/** Gives a machine's chart its id. `usedAs` is the name by which its parent invokes it. */
type IdOf = (machine: AnyStateMachine, usedAs?: string) => string;

const namesOf = (actions: unknown): string[] => [actions ?? []].flat().map(nameOf);

/** `instanceof` would miss a machine that another copy of XState has made. */
export function isMachine(value: unknown): value is AnyStateMachine {
  const { root, resolveState, getInitialSnapshot } = Object(value);
  return [resolveState, getInitialSnapshot, root?.next].every((one) => typeof one === 'function');
}

export function nodesIn(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values(node.states).flatMap(nodesIn)];
}

/** What a state invokes. Logic that is written in place goes by the invocation's id, if it has one. */
export function invocationsOf(node: AnyStateNode): { id: string; name: string; logic: unknown }[] {
  return [node.config.invoke ?? []].flat().map(({ src, id }, place) => ({
    id: node.invoke[place]?.id ?? '',
    name: typeof src === 'string' ? src : (id ?? INLINE),
    logic: typeof src === 'string' ? node.machine.implementations.actors[src] : src,
  }));
}

function readState(node: AnyStateNode, idOf: IdOf): ChartState {
  return {
    id: node.id,
    key: node.parent ? node.key : idOf(node.machine),
    parent: node.parent?.id ?? null,
    kind: node.type,
    description: node.description ?? '',
    isInitial: node.parent?.type === 'compound' && node.parent.initial.target.includes(node),
    // The node's own lists also hold the timers that `after` adds, so these are from its config.
    entry: namesOf(node.config.entry),
    exit: namesOf(node.config.exit),
    invokes: invocationsOf(node).map(({ id, name, logic }) => ({
      id,
      source: name,
      chart: isMachine(logic) ? idOf(logic, name === INLINE ? node.key : name) : null,
    })),
    children: Object.values(node.states).map((child) => readState(child, idOf)),
  };
}

function readTrigger({
  source,
  eventType,
}: AnyTransitionDefinition): Pick<ChartTransition, 'kind' | 'trigger'> {
  if (eventType === '') {
    return { kind: 'always', trigger: 'always' };
  }
  const delay = source.after.find((delayed) => delayed.eventType === eventType)?.delay;
  if (delay !== undefined) {
    return { kind: 'after', trigger: `after ${typeof delay === 'number' ? `${delay} ms` : delay}` };
  }
  if (eventType === `xstate.done.state.${source.id}`) {
    return { kind: 'done', trigger: 'done' };
  }
  for (const { id, name } of invocationsOf(source)) {
    const which = name === INLINE ? '' : `: ${name}`;
    for (const kind of ['done', 'error'] as const) {
      if (eventType === `xstate.${kind}.actor.${id}`) {
        return { kind, trigger: kind + which };
      }
    }
    if (eventType === `xstate.snapshot.${id}`) {
      return { kind: 'done', trigger: `snapshot${which}` };
    }
  }
  return { kind: 'event', trigger: eventType };
}

function readTransitions(node: AnyStateNode): ChartTransition[] {
  const groups: AnyTransitionDefinition[][] = [node.always ?? [], ...node.transitions.values()];
  return groups.flatMap((group) =>
    group.map((transition, place) => ({
      id: transitionId(transition),
      source: node.id,
      targets: transition.target?.map(({ id }) => id) ?? [],
      eventType: transition.eventType,
      ...readTrigger(transition),
      guard: transition.guard ? nameOf(transition.guard) : null,
      isOtherwise: !transition.guard && place > 0,
      actions: namesOf(transition.actions),
      reenters: transition.reenter,
    })),
  );
}

const flatten = (state: ChartState): ChartState[] => [state, ...state.children.flatMap(flatten)];

/** Walks the state nodes, since `toDirectedGraph` leaves out `always`. */
export function readChart(machine: AnyStateMachine, idOf: IdOf = ({ id }) => id): Chart {
  const root = readState(machine.root, idOf);
  return {
    id: root.key,
    root,
    states: Object.fromEntries(flatten(root).map((state) => [state.id, state])),
    transitions: nodesIn(machine.root).flatMap(readTransitions),
  };
}

/** A machine, and every machine that it invokes or can spawn, at any depth, each once. */
export function machinesIn(machine: AnyStateMachine): AnyStateMachine[] {
  const invoked = nodesIn(machine.root).flatMap(invocationsOf);
  const children = [
    ...invoked.map(({ logic }) => logic),
    ...Object.values(machine.implementations.actors),
  ];
  const all = [machine, ...[...new Set(children.filter(isMachine))].flatMap(machinesIn)];
  return all.filter(({ id }, place) => all.findIndex((other) => other.id === id) === place);
}

export function machinesOf({ sample, others = [] }: Example): AnyStateMachine[] {
  const roots = [...(sample ? [sample.game] : []), ...others];
  return roots.flatMap(({ machine }) => machinesIn(machine));
}
