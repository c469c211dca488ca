/* How a game went, with every hand face up: each seat's chance turn by turn, its luck, and where it turned. */
import { evaluatorOf } from '../bots/expert/evaluator';
import type { Evaluator } from '../bots/expert/evaluator';
import { trainedNetwork } from '../bots/expert/trained';
import type { Board } from '../rules/board/board';
import { byId } from '../rules/board/geometry';
import type { GameEvent } from '../rules/events';
import type { Play, Seat } from '../rules/play';
import { hasWon } from '../rules/points';
import { visibleBoard } from '../rules/seat-view';
import { luckOfDraw, luckOfRoll } from './luck';
import type { Played, Step } from './steps';
import { decisionsOf } from './verdicts';

/** The game at the end of the opening or of a turn. */
export interface Stage {
  /** Whose turn it was. Null for the opening. */
  readonly seat: number | null;
  /** How many of the record's moves had been made. */
  readonly moves: number;
  readonly board: Board;
  readonly events: readonly GameEvent[];
  /** By seat. */
  readonly chances: readonly number[];
}

export interface TurningPoint {
  readonly turn: number;
  /** The seat whose chance rose most, and by how much. */
  readonly seat: number;
  readonly change: number;
}

export interface Luck {
  readonly dice: number;
  /** Development cards drawn, and cards stolen. */
  readonly cards: number;
}

export interface Course {
  readonly seats: readonly Seat[];
  /** The opening, and then each turn. */
  readonly stages: readonly Stage[];
  /** In the order of play. */
  readonly turningPoints: readonly TurningPoint[];
  /** By seat. */
  readonly luck: readonly Luck[];
  /** How many choices there are to judge. */
  readonly choiceCount: number;
}

const MOST_TURNING_POINTS = 4;
const LEAST_SWING = 0.05;

function stagesOf({ steps, end, isFinished }: Played, evaluate: Evaluator): Stage[] {
  const stages: Stage[] = [];
  let logged = 0;
  function add(
    { position, log }: Play,
    seat: number | null,
    moves: number,
    chances?: number[],
  ): void {
    const events = log.slice(logged);
    const board = visibleBoard(position.board);
    stages.push({ seat, moves, board, events, chances: chances ?? evaluate(position, 'all') });
    logged = log.length;
  }
  for (const { before, question, move, index } of steps) {
    if (stages.length === 0 && question === 'roll') {
      add(before, null, index);
    }
    if (move.type === 'END_TURN') {
      add(before, before.position.seat, index + 1);
    }
  }
  const moves = (steps.at(-1)?.index ?? -1) + 1;
  if (stages.length === 0) {
    add(end, null, moves);
  }
  if (isFinished) {
    const turn = end.log.findLast(({ type }) => type === 'turnBegan')?.seat ?? end.position.seat;
    add(
      end,
      turn,
      moves,
      end.seats.map((_, seat) => Number(seat === end.position.seat)),
    );
  }
  return stages;
}

function turningPointsOf(stages: readonly Stage[]): TurningPoint[] {
  return stages
    .slice(1)
    .map(({ chances }, before) =>
      chances
        .map((chance, seat) => ({
          turn: before + 1,
          seat,
          change: chance - byId(byId(stages, before).chances, seat),
        }))
        .reduce((most, each) => (each.change > most.change ? each : most)),
    )
    .filter(({ change }) => change >= LEAST_SWING)
    .sort((one, other) => other.change - one.change)
    .slice(0, MOST_TURNING_POINTS)
    .sort((one, other) => one.turn - other.turn);
}

function luckOf(steps: readonly Step[], seats: readonly Seat[], evaluate: Evaluator): Luck[] {
  const sums = seats.map(() => ({ dice: 0, cards: 0 }));
  for (const { before, after } of steps) {
    for (const event of after.log.slice(before.log.length)) {
      const isRoll = event.type === 'rolled';
      const luck = isRoll
        ? luckOfRoll(before.position, event.total, evaluate)
        : luckOfDraw(before.position, after.position, event, evaluate);
      luck?.forEach((each, seat) => (byId(sums, seat)[isRoll ? 'dice' : 'cards'] += each));
    }
  }
  return sums;
}

export function courseOf(played: Played): Course {
  const evaluate = evaluatorOf(trainedNetwork());
  const { seats } = played.end;
  const stages = stagesOf(played, evaluate);
  // The lead at a stalemate, or when the host ends the game, was not won in the last turn.
  const isCutShort = played.isFinished && !hasWon(played.end.position);
  return {
    seats,
    stages,
    turningPoints: turningPointsOf(isCutShort ? stages.slice(0, -1) : stages),
    luck: luckOf(played.steps, seats, evaluate),
    choiceCount: decisionsOf(played).length,
  };
}
