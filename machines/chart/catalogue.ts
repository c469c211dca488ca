import type { AnyStateMachine } from 'xstate';
import { fingerprintOf } from './chart';
import type { Chart, Charts } from './chart';
import { isMachine, readChart } from './read-chart';

/** XState's id for a machine that was given none. */
const NAMELESS = '(machine)';

/** The charts of an actor tree, each under an id of its own. It grows as machines are spawned. */
export interface Catalogue {
  readonly root: Chart;
  /** The same object until a chart is added. */
  charts(): Charts;
  /** A machine with no id takes the name that it is `usedAs`. Of two with one id, the second gets a number. */
  idOf(machine: AnyStateMachine, usedAs?: string): string;
  machineOf(id: string): AnyStateMachine | undefined;
}

export function createCatalogue(rootMachine: AnyStateMachine, rootName?: string): Catalogue {
  let charts: Charts = {};
  const machines = new Map<string, AnyStateMachine>();
  const ids = new WeakMap<AnyStateMachine, string>();
  /** A function that makes a machine for each child makes the same chart each time. */
  const idsByShape = new Map<string, string>();

  function freeId(wanted: string, number = 1): string {
    const id = number === 1 ? wanted : `${wanted} (${number})`;
    return machines.has(id) ? freeId(wanted, number + 1) : id;
  }

  function idOf(machine: AnyStateMachine, usedAs = 'machine'): string {
    const known = ids.get(machine);
    if (known !== undefined) {
      return known;
    }
    const shape = fingerprintOf(readChart(machine));
    const id = idsByShape.get(shape) ?? freeId(machine.id === NAMELESS ? usedAs : machine.id);
    ids.set(machine, id);
    machines.set(id, machine);
    if (!idsByShape.has(shape)) {
      idsByShape.set(shape, id);
      const chart = readChart(machine, idOf);
      Object.entries(machine.implementations.actors).forEach(
        ([name, logic]) => isMachine(logic) && idOf(logic, name),
      );
      charts = { [id]: chart, ...charts };
    }
    return id;
  }

  const rootId = idOf(rootMachine, rootName);
  return {
    root: charts[rootId] ?? readChart(rootMachine),
    charts: () => charts,
    idOf,
    machineOf: (id) => machines.get(id),
  };
}
