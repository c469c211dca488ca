import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { createMachine } from 'xstate';
import { drawMermaid, drawSvg, layOutChart, machinesOf, readChart } from '../../../machines/chart';
import type { ChartDirection } from '../../../machines/chart';
import { loadElk } from '../../../tools/cli/draw-chart';
import { EXAMPLES } from '../../../tools/cli/examples';
import { chartPages, CHARTS_FOLDER } from '../../../tools/docs/chart-pages';
import { faultsIn } from './chart-faults';
import { ovenMachine } from './chart-samples';

const engine = await loadElk();
const layouts = new Map();
/** A chart's levels come up again when it is folded and in the docs, so each is laid out once. */
const elk = {
  layout(graph) {
    const key = JSON.stringify(graph);
    layouts.set(key, layouts.get(key) ?? engine.layout(graph));
    return layouts.get(key);
  },
};
const LAYOUT_TIME = 60_000;

const hooksIn = (svg: string, hook: string): string[] =>
  [...svg.matchAll(new RegExp(`data-chart-${hook}="([^"]*)"`, 'g'))].map(([, id = '']) => id);

const valuesOf = (value: unknown): unknown[] => Object.values(value ?? {});
const fieldOf = (value: unknown, key: string): unknown => Reflect.get(Object(value), key);

// These count from the config as it is written, so that they share no mistake with `readChart`.
const statesIn = (config: unknown): unknown[] => [
  config,
  ...valuesOf(fieldOf(config, 'states')).flatMap(statesIn),
];

function transitionsOf(state: unknown): unknown[] {
  const actors = [fieldOf(state, 'invoke') ?? []].flat();
  return [
    ...['on', 'after'].flatMap((key) => valuesOf(fieldOf(state, key))),
    ...['always', 'onDone'].map((key) => fieldOf(state, key)),
    ...actors.flatMap((actor) =>
      ['onDone', 'onError', 'onSnapshot'].map((key) => fieldOf(actor, key)),
    ),
  ].flatMap((written) => written ?? []);
}

const machines = [...EXAMPLES.flatMap(machinesOf), ovenMachine];

describe.each(machines.map((machine) => [machine.id, machine] as const))(
  '%s',
  { timeout: LAYOUT_TIME },
  (_, machine) => {
    const chart = readChart(machine);
    const states = statesIn(machine.config);
    const transitions = states.flatMap(transitionsOf);
    const parents = Object.values(chart.states).filter(
      ({ parent, children }) => parent !== null && children.length > 0,
    );

    // Layout is slow. The oven, which has every shape, is drawn in every way; a real machine is
    // drawn as the product draws it, and with its first parent folded.
    const isOven = machine === ovenMachine;
    const directions: ChartDirection[] = isOven ? ['down', 'right'] : ['down'];
    const folds = isOven ? parents : parents.slice(0, 1);

    it.each(directions)('is drawn whole and clear, going %s', async (direction) => {
      const layout = await layOutChart(chart, { elk, direction });
      const svg = drawSvg(layout);
      expect(new Set(hooksIn(svg, 'state')).size).toBe(states.length);
      expect(new Set(hooksIn(svg, 'transition')).size).toBe(transitions.length);
      expect(hooksIn(svg, 'fold')).toEqual(parents.map(({ id }) => id));
      expect(layout.starts).toHaveLength(
        states.filter((state) => fieldOf(state, 'initial')).length,
      );
      expect(faultsIn(chart, layout)).toEqual([]);
    });

    it.each(folds.map(({ id }) => id))(
      'keeps the arrows in and out of %s when it is folded',
      async (id) => {
        const layout = await layOutChart(chart, { elk, folded: new Set([id]) });
        const shownAs = (state: string): string => (state.startsWith(`${id}.`) ? id : state);
        const isBetweenTwo = ([source, target]: string[]): boolean => source !== target;
        const ends = chart.transitions.flatMap(({ source, targets }) =>
          targets.map((target) => [shownAs(source), shownAs(target)]),
        );
        expect(layout.states.map((state) => state.id)).toEqual([
          ...new Set(Object.keys(chart.states).map(shownAs)),
        ]);
        expect(
          layout.arrows.map(({ source, target }) => [source, target]).filter(isBetweenTwo),
        ).toEqual(ends.filter(isBetweenTwo));
        expect(faultsIn(chart, layout)).toEqual([]);
      },
    );

    it('has every state and arrow in Mermaid', () => {
      const mermaid = drawMermaid(chart);
      const arrows = chart.transitions.flatMap(({ targets }) => targets);
      expect(mermaid.match(/\w --> \w+ : /g) ?? []).toHaveLength(arrows.length);
      for (const { key } of Object.values(chart.states).slice(1)) {
        expect(mermaid).toContain(`${key}" as `);
      }
    });
  },
);

it('keeps text as text, and links to an invoked machine', async () => {
  const chart = readChart(ovenMachine);
  const svg = drawSvg(await layOutChart(chart, { elk }));
  expect(svg).toContain('&#60;b&#62;bread');
  expect(svg).not.toMatch(/<b>|data-state/i);
  expect(hooksIn(svg, 'invokes')).toEqual(['chime']);
  expect(drawMermaid(chart)).toContain(': A#60;B#62;#38;#34;C#34;#59;');
});

it('has the charts in the docs as the machines are today', { timeout: LAYOUT_TIME }, async () => {
  const pages = await chartPages(elk);
  const stale = [...pages]
    .filter(([path, text]) => !existsSync(path) || readFileSync(path, 'utf8') !== text)
    .map(([path]) => path);
  const leftOver = readdirSync(CHARTS_FOLDER)
    .map((name) => `${CHARTS_FOLDER}/${name}`)
    .filter((path) => !pages.has(path));
  expect([...stale, ...leftOver], 'Run `npm run charts`').toEqual([]);
});

it('lays out a wizard of many steps in one attempt', async () => {
  const on = (step) => ({
    NEXT: `s${(step + 1) % 20}`,
    BACK: `s${(step + 19) % 20}`,
    CANCEL: 's0',
  });
  const states = Object.fromEntries(
    Array.from({ length: 20 }, (_, step) => [`s${step}`, { on: on(step) }]),
  );
  const layout = vi.fn((graph) => engine.layout(graph));
  const chart = readChart(createMachine({ id: 'wizard', initial: 's0', states }));
  expect((await layOutChart(chart, { elk: { layout } })).arrows).toHaveLength(60);
  expect(layout).toHaveBeenCalledOnce();
});
