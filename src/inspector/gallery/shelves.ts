import { kitExhibit, machinesOf, readChart } from '../../../machines/kit';
import type { Chart, Exhibit } from '../../../machines/kit';
import type { GameEntry } from '../../app/games';

/** The machines of one game, or those that the games share. */
export interface Shelf {
  readonly title: string;
  readonly accent: string;
  readonly cover?: string;
  readonly exhibit: Exhibit;
  readonly charts: readonly Chart[];
}

function shelfOf(look: Pick<Shelf, 'title' | 'accent' | 'cover'>, exhibit: Exhibit): Shelf {
  const { title, accent, cover } = look;
  return { title, accent, cover, exhibit, charts: machinesOf(exhibit).map(readChart) };
}

export async function loadShelves(games: readonly GameEntry[]): Promise<Shelf[]> {
  const shelves = await Promise.all(
    games.map(async (game) => shelfOf(game, (await game.loadExhibit()).exhibit)),
  );
  return [...shelves, shelfOf({ title: 'Around every game', accent: '#7df3e1' }, kitExhibit())];
}

/** The charts that `parent` invokes; without one, those that nothing invokes. */
export function chartsUnder({ charts }: Shelf, parent?: Chart): Chart[] {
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
