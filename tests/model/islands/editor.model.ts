/* The map editor, against an account that knows a map only by its name, its grid and its ground. */
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { geometryOf, readScenario, scenarioOf } from '../../../machines/islands';
import { flowModel } from '../harness/flow-model';
import { defineModel } from '../harness/model';
import { expectToTake, kindOf } from '../harness/side-chart';
import { editorGame, ROCK, trialGame } from './editor-charts';

const outlineOf = ({ scenario: { name, grid, land, fog } }) => ({
  name,
  grid,
  ground: Object.fromEntries([
    ...land.map(({ hex, number }) => [hex, number ? 'land' : 'bare land']),
    ...fog.map((cell) => [cell, 'fog']),
  ]),
});

const BLANK = { name: 'My map', grid: '4-5-6-7-8-7-6-5-4', ground: {} };
const begunWith = (map) => ({ map, safe: map, storedAs: null, past: [], future: [], run: null });

function painted({ map, paint }, at) {
  const cell = String(geometryOf(map.grid).hexes[at].cell);
  const kind = paint === 'land' && map.ground[cell] !== 'land' ? 'bare land' : paint;
  return { ...map, ground: { ...map.ground, [cell]: kind } };
}

function resized(map, grid) {
  const cells = geometryOf(grid).hexes.map(({ cell }) => String(cell));
  const kept = Object.entries(map.ground).filter(([cell]) => cells.includes(cell));
  return { ...map, grid, ground: Object.fromEntries(kept) };
}

/** A stroke is one step to undo, and so is a run of typing. */
function edited(was, map, run = null) {
  const past = run && run === was.run ? was.past : [...was.past, was.map];
  return isDeepStrictEqual(map, was.map) ? { run: was.run } : { map, past, future: [], run };
}

function outcomeOf(was, step) {
  const { map, past, future, doing } = was;
  const saved = { safe: map, storedAs: 'rock' };
  const rock = { doing: 'drawing', ...begunWith(outlineOf(ROCK.drawing)) };
  const outcomes = {
    'done find': () => (step.output ? rock : { doing: 'choosing' }),
    'error find': () => ({ doing: 'choosing' }),
    NEW: () => ({ doing: 'choosing' }),
    START_FROM: () => (isDeepStrictEqual(map, was.safe) ? rock : { doing: 'giving up' }),
    TAKE_BRUSH: () => ({ paint: step.brush.paint }),
    SHOW_TAB: () => ({ tab: step.tab }),
    PRESS: () => ({
      doing: 'painting',
      ...edited({ ...was, run: null }, painted(was, step.at), 'stroke'),
    }),
    DRAG: () => edited(was, painted(was, step.at), 'stroke'),
    RELEASE: () => ({ doing: 'drawing' }),
    CHANGE: () => edited(was, { ...map, name: step.change.to }, 'typing'),
    RESIZE() {
      const next = resized(map, step.grid);
      const isWhole = isDeepStrictEqual(next.ground, map.ground);
      return isWhole ? edited(was, next) : { doing: 'cutting', cut: next };
    },
    CONFIRM: () => (doing === 'cutting' ? { doing: 'drawing', ...edited(was, was.cut) } : rock),
    CANCEL: () => ({ doing: doing === 'giving up' ? 'choosing' : 'drawing' }),
    UNDO: () => ({
      map: past.at(-1),
      past: past.slice(0, -1),
      future: [map, ...future],
      run: null,
    }),
    REDO: () => ({ map: future[0], past: [...past, map], future: future.slice(1), run: null }),
    SAVE: () => ({ doing: 'saving' }),
    'done save': () => ({ doing: 'drawing', ...saved }),
    'error save': () => ({ doing: 'reading why not' }),
    PLAY: () => ({ doing: 'saving first' }),
    'done saveFirst': () => ({ doing: 'seating', ...saved }),
    'error saveFirst': () => ({ doing: 'seating' }),
    SHARE: () => ({ doing: 'sharing' }),
    EXPORT: () => ({
      doing: doing === 'sharing' ? doing : 'drawing',
      cues: [{ type: 'downloadMap' }],
    }),
  };
  return outcomes[kindOf(step)]();
}

/** The loader is the judge of what may leave the editor. */
function isLoadable({ context }) {
  try {
    return Boolean(readScenario(JSON.stringify(scenarioOf(context.history.present)), 'map'));
  } catch {
    return false;
  }
}

const whileDrawing = ({ expected, snapshot }) => [
  ...['TAKE_BRUSH', 'SHOW_TAB', 'PRESS', 'CHANGE', 'RESIZE', 'NEW'],
  ...(expected.past.length > 0 ? ['UNDO'] : []),
  ...(expected.future.length > 0 ? ['REDO'] : []),
  ...(isLoadable(snapshot) ? ['SAVE', 'PLAY', 'SHARE', 'EXPORT'] : []),
];

const STATES = {
  opening: ['waiting', ['done find', 'error find']],
  choosingStart: ['choosing', ['START_FROM', 'CANCEL']],
  confirmingStart: ['giving up', ['CONFIRM', 'CANCEL']],
  ready: ['drawing', whileDrawing],
  painting: ['painting', ['DRAG', 'RELEASE']],
  confirmingCut: ['cutting', ['CONFIRM', 'CANCEL']],
  saving: ['saving', ['done save', 'error save']],
  savingToPlay: ['saving first', ['done saveFirst', 'error saveFirst']],
  seating: ['seating', ['CANCEL']],
  notSaved: ['reading why not', ['EXPORT', 'CANCEL']],
  sharing: ['sharing', ['EXPORT', 'CANCEL']],
};

const editor = defineModel({
  name: 'the map editor',
  game: editorGame,
  searches: [
    {
      name: 'its start',
      setup: null,
      differBy: ({ context: { history } }) => [
        history.past.length > 0,
        history.future.length > 0,
        history.present.scenario.land.length === 4,
      ],
    },
  ],
  playOuts: [1, 2, 3].map((seed) => ({ name: `seed ${seed}`, setup: null, seed, mostSteps: 150 })),
  account: {
    open: () => ({ doing: 'waiting', paint: 'land', tab: 'Land', cues: [], ...begunWith(BLANK) }),
    update: ({ expected, step }) => ({ ...expected, cues: [], ...outcomeOf(expected, step) }),
  },
  always({ snapshot: { context }, cues, expected }) {
    const { past, present, future } = context.history;
    expect({
      map: outlineOf(present),
      past: past.map(outlineOf),
      future: future.map(outlineOf).toReversed(),
      safe: outlineOf({ scenario: context.original }),
      storedAs: context.storedAs,
      paint: context.brush.paint,
      tab: context.tab,
      cues,
    }).toEqual({ ...expected, doing: undefined, run: undefined, cut: undefined });
  },
  states: Object.fromEntries(
    Object.entries(STATES).map(([state, [doing, kinds]]) => [
      `islands-editor.${state}`,
      (seen) => {
        expect(seen.expected.doing).toBe(doing);
        expectToTake(seen.legalMoves, typeof kinds === 'function' ? kinds(seen) : kinds);
      },
    ]),
  ),
});

const UNTRIED = { doing: 'nothing', context: { games: [], batch: 2, wanted: 0, cause: null } };

const trial = flowModel(
  trialGame,
  UNTRIED,
  ({ output, error }, { context }) => ({
    START: {
      doing: 'waiting',
      context: { ...context, wanted: context.games.length + 2, cause: null },
    },
    'done game': {
      doing: context.games.length + 1 === context.wanted ? 'reading' : 'waiting',
      context: { ...context, games: [...context.games, output] },
    },
    'error game': { doing: 'reading why not', context: { ...context, cause: error } },
    CANCEL: context.games.length > 0 ? { doing: 'reading' } : UNTRIED,
    MAP_CHANGED: UNTRIED,
  }),
  {
    untried: ['nothing', ['START', 'MAP_CHANGED']],
    playing: ['waiting', ['done game', 'error game', 'CANCEL', 'MAP_CHANGED']],
    reported: ['reading', ['START', 'MAP_CHANGED']],
    failed: ['reading why not', ['START', 'MAP_CHANGED']],
  },
  { differBy: ({ context }) => Math.min(2, context.games.length) },
);

export default [editor, trial];
