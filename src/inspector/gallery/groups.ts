import { machinesOf, readChart } from '../../../machines/chart';
import { example as inspector } from '../../../machines/inspector';
import { example as lesson } from '../../../machines/lesson';
import { example as room } from '../../../machines/room';
import { example as shell } from '../../../machines/shell';
import type { Chart } from '../../../machines/chart';
import type { Example } from '../../../machines/kit';
import type { GameEntry } from '../../app/routing/games';

/** The machines of one game, or those that the games share. */
export interface ChartGroup {
  readonly title: string;
  readonly accent: string;
  readonly cover?: string;
  readonly example: Example;
  readonly charts: readonly Chart[];
}

function groupOf(
  look: Pick<ChartGroup, 'title' | 'accent' | 'cover'>,
  example: Example,
): ChartGroup {
  const { title, accent, cover } = look;
  return {
    title,
    accent,
    cover,
    example,
    charts: machinesOf(example).map((machine) => readChart(machine)),
  };
}

export async function loadGroups(games: readonly GameEntry[]): Promise<ChartGroup[]> {
  const groups = await Promise.all(
    games.map(async (game) => groupOf(game, (await game.loadExample()).example)),
  );
  const shared = { others: [shell, room, inspector, lesson].flatMap(({ others = [] }) => others) };
  return [...groups, groupOf({ title: 'Around every game', accent: '#7df3e1' }, shared)];
}

/** The charts that `parent` invokes; without one, those that nothing invokes. */
export function chartsUnder({ charts }: ChartGroup, parent?: Chart): Chart[] {
  const invokes = ({ states }: Chart, { id }: Chart): boolean =>
    Object.values(states).some((state) => state.invokes.some(({ chart }) => chart === id));
  return charts.filter((chart) =>
    parent ? invokes(parent, chart) : !charts.some((other) => invokes(other, chart)),
  );
}

/** The ideas of statecharts that a reader can find in this one. */
export function ideasIn({ states, transitions }: Chart): string[] {
  const all = Object.values(states);
  const ideas = {
    nesting: all.some(({ parent, children }) => parent !== null && children.length > 0),
    'parallel states': all.some(({ kind }) => kind === 'parallel'),
    history: all.some(({ kind }) => kind === 'history'),
    guards: transitions.some(({ guard }) => guard !== null),
    delays: transitions.some(({ kind }) => kind === 'after'),
    actors: all.some(({ invokes }) => invokes.length > 0),
  };
  return Object.entries(ideas).flatMap(([idea, isShown]) => (isShown ? idea : []));
}
