/* A module as `statecade inspect` serves it. It brings its own XState, which is the one that runs it. */
import type * as XState from 'xstate';
import type { AnyActorRef, AnyStateMachine } from 'xstate';
import { isMachine, nameOfExport, pickMachine } from '../../../machines/chart';
import type { ModuleFacts } from '../../../machines/chart';
import { missingIn } from '../../../machines/inspector';
import type { Reference, SourceFile } from '../../../machines/inspector';
import { ContentError, messageOf } from '../../../machines/kit';

const STAND_IN_DELAY = 1000;

export interface Bundle extends Pick<typeof XState, 'createActor' | 'fromCallback'> {
  readonly exported: object;
  readonly about: {
    readonly file: string;
    readonly facts: ModuleFacts;
    readonly sources: SourceFile[];
  };
}

export interface OwnModule {
  readonly file: string;
  readonly name: string;
  readonly sources: readonly SourceFile[];
  readonly machine: AnyStateMachine;
  /** What its chart names and its file leaves for an app to provide. */
  readonly missing: readonly Reference[];
  createActor(input: unknown): AnyActorRef;
}

/** A missing actor waits to be told how it ends, and a missing guard says what `holds` says. */
export function openModule(bundle: Bundle, holds: (guard: string) => boolean): OwnModule {
  const { file, facts, sources } = bundle.about;
  const missing: Reference[] = [];

  function completed(
    machine: AnyStateMachine,
    above: readonly AnyStateMachine[] = [],
  ): AnyStateMachine {
    const lacking = missingIn(machine).filter(({ kind }) => kind !== 'actions');
    missing.push(...lacking);
    const standIns = <Value>(
      wanted: Reference['kind'],
      make: (name: string) => Value,
    ): Record<string, Value> =>
      Object.fromEntries(
        lacking.filter(({ kind }) => kind === wanted).map(({ name }) => [name, make(name)]),
      );
    const children = Object.entries(machine.implementations.actors).flatMap(([name, logic]) =>
      isMachine(logic) && !above.includes(logic)
        ? [[name, completed(logic, [...above, logic])]]
        : [],
    );
    return machine.provide({
      guards: standIns('guards', (name) => () => holds(name)),
      delays: standIns('delays', () => STAND_IN_DELAY),
      actors: {
        ...Object.fromEntries(children),
        ...standIns('actors', () => bundle.fromCallback(() => undefined)),
      },
    });
  }

  try {
    const picked = pickMachine(bundle.exported, facts);
    const machine = completed(picked.machine);
    // A machine that is written to be a child sends to its parent, and would throw without one.
    const createActor = (input: unknown): AnyActorRef =>
      bundle.createActor(machine, {
        input,
        parent: bundle
          .createActor(
            bundle.fromCallback(() => undefined),
            { id: 'app' },
          )
          .start(),
      });
    return { file, name: nameOfExport(picked.name, file), sources, machine, missing, createActor };
  } catch (error) {
    throw new ContentError(file, [messageOf(error)]);
  }
}
