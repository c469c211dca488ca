import type { Candidate } from './candidates';
import { chanceOfWord, visitFollowers } from './model';
import type { WordModel } from './model';

/** One way to fill every blank. */
export interface Filling {
  readonly hidden: string;
  readonly chance: number;
}

/** A candidate in its place among the others. */
export interface Node {
  readonly candidate: Candidate;
  /** The chance of its first word, out of context. */
  readonly alone: number;
  /** The candidates that often follow it, each with its share, and the share left for any other. */
  readonly links: Map<Node, number>;
  left: number;
  /** The summed weight of every way to get here from the start, and on from here to the end. */
  forward: number;
  backward: number;
  /** The chance that it is in the answer. */
  chance: number;
}

const BEAM = 24;

const sum = (values: readonly number[]): number => values.reduce((all, one) => all + one, 0);

function link(model: WordModel, columns: readonly Node[][]): void {
  const nodes = columns.flat();
  const isHere = new Uint8Array(model.words.length);
  columns.forEach((column, position) => {
    const byFirst = new Map<number, Node[]>();
    isHere.fill(0);
    for (const node of column) {
      const { first } = node.candidate;
      byFirst.set(first, [...(byFirst.get(first) ?? []), node]);
      isHere[first] = 1;
    }
    for (const node of nodes.filter(({ candidate }) => candidate.end === position)) {
      node.left = visitFollowers(model, node.candidate.last, (follower, share) => {
        if (isHere[follower]) {
          byFirst.get(follower)?.forEach((next) => node.links.set(next, share));
        }
      });
    }
  });
}

function sweepForward(columns: readonly Node[][]): void {
  const unpaired = columns.map((_, position): number => (position === 0 ? 1 : 0));
  for (const node of columns.flat()) {
    const { start, end, weight } = node.candidate;
    node.forward = (node.forward + (unpaired[start] ?? 0) * node.alone) * weight;
    unpaired[end] = (unpaired[end] ?? 0) + node.forward * node.left;
    node.links.forEach((share, next) => (next.forward += node.forward * share));
  }
}

/** Gives the summed weight of every reading of the board. */
function sweepBackward(columns: readonly Node[][]): number {
  const unpaired = [...columns.map(() => 0), 1];
  for (const node of columns.flat().reverse()) {
    const { start, end, weight } = node.candidate;
    node.backward = node.left * (unpaired[end] ?? 0);
    node.links.forEach(
      (share, next) => (node.backward += share * next.candidate.weight * next.backward),
    );
    unpaired[start] = (unpaired[start] ?? 0) + node.alone * weight * node.backward;
  }
  return unpaired[0] ?? 0;
}

/** A beam search, steered by the backward sums so that each part-reading has its exact chance. */
function likeliest(columns: readonly Node[][], total: number): Filling[] {
  type Path = Filling & { readonly weight: number; readonly node?: Node };
  const byChance = (one: { chance: number }, other: { chance: number }): number =>
    other.chance - one.chance;
  const arriving: Path[][] = [[{ hidden: '', weight: 1, chance: 1 }], ...columns.map(() => [])];
  columns.forEach((column, position) => {
    const paths = arriving[position]?.sort(byChance).slice(0, BEAM) ?? [];
    for (const node of column.toSorted(byChance).slice(0, BEAM)) {
      for (const path of paths) {
        const step = (path.node?.left ?? 1) * node.alone + (path.node?.links.get(node) ?? 0);
        const weight = path.weight * step * node.candidate.weight;
        const hidden = path.hidden + node.candidate.hidden;
        const chance = (weight * node.backward) / total;
        arriving[node.candidate.end]?.push({ hidden, weight, node, chance });
      }
    }
  });
  // The same letters may be reached as a set phrase, as words, or as a spelling.
  const merged = new Map<string, number[]>();
  for (const { hidden, chance } of arriving.at(-1) ?? []) {
    merged.set(hidden, [...(merged.get(hidden) ?? []), chance]);
  }
  return [...merged].map(([hidden, chances]) => ({ hidden, chance: sum(chances) })).sort(byChance);
}

/** Weighs each candidate by its neighbours (forward-backward over word pairs). */
export function weigh(
  model: WordModel,
  candidates: readonly Candidate[][],
): { columns: Node[][]; fillings: Filling[] } {
  const columns = candidates.map((column) =>
    column.map((candidate): Node => {
      const alone = chanceOfWord(model, candidate.first);
      return { candidate, alone, links: new Map(), left: 1, forward: 0, backward: 0, chance: 0 };
    }),
  );
  link(model, columns);
  sweepForward(columns);
  const total = Math.max(sweepBackward(columns), Number.MIN_VALUE);
  for (const node of columns.flat()) {
    node.chance = (node.forward * node.backward) / total;
  }
  return { columns, fillings: likeliest(columns, total) };
}
