import type { DeskFacts, DeskMove } from './desk';
import type { Game } from './game';
import { winnersOf } from './game';
import type { Snapshot } from './snapshot';

/** All that a host can do. Undo and redo change the record itself, so a replay never sees what was taken back. */
export type DeskAct = DeskMove | { readonly type: 'UNDO' | 'REDO' | 'PAUSE' | 'RESUME' };

/** What a desk is shown, as JSON. It may be in another window, or on another device. */
export interface DeskView extends Omit<DeskFacts, 'open'> {
  /** The acts that this game has, and those that can be done now. */
  readonly all: readonly DeskAct['type'][];
  readonly open: readonly DeskAct['type'][];
  readonly names: readonly string[];
  readonly turn: number | null;
  /** Null until the game is over. */
  readonly winners: readonly number[] | null;
  /** Whether the game has anything to show to a presenter. */
  readonly hasSecrets: boolean;
}

export interface DeskStanding {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly isPaused: boolean;
  readonly showsSecrets: boolean;
}

export function deskViewOf(
  game: Game,
  snapshot: Snapshot,
  standing: DeskStanding,
): DeskView | undefined {
  if (!game.desk) {
    return undefined;
  }
  const { open, scores, step, mayTakeTurn, secrets, summary } = game.desk.factsOf(snapshot);
  const { seats, turn } = game.viewFor(snapshot, null);
  const isOver = game.isFinished(snapshot);
  const ifSo = <Act>(holds: boolean, ...acts: Act[]): Act[] => (holds ? acts : []);
  return {
    all: [...game.desk.moves, ...ifSo(game.desk.undoes, 'UNDO' as const, 'REDO' as const), 'PAUSE'],
    open: [
      ...open,
      ...ifSo(standing.canUndo, 'UNDO' as const),
      ...ifSo(standing.canRedo, 'REDO' as const),
      ...ifSo(!isOver, standing.isPaused ? ('RESUME' as const) : ('PAUSE' as const)),
    ],
    names: seats.map(({ name }) => name),
    turn,
    winners: isOver ? winnersOf(game, snapshot) : null,
    scores,
    step,
    mayTakeTurn,
    summary,
    hasSecrets: game.desk.moves.includes('JUDGE'),
    secrets: standing.showsSecrets ? secrets : [],
  };
}
