/* Every seat playing by the network, with no search. It makes the training games, and a search's futures. */
import type { Chance } from '../../charts/steps';
import { byId } from '../../rules/board/geometry';
import { whyIllegal } from '../../rules/legality';
import { moversOf } from '../../rules/play';
import type { PlayMove } from '../../rules/play-moves';
import { advance } from '../fast-path';
import type { Situation } from '../fast-path';
import type { Choice } from '../policy';

export interface Progress {
  readonly before: Situation;
  readonly mover: number;
  readonly move: PlayMove;
  readonly after: Situation;
}

/** What these bring is not known beforehand, so the rest of a plan is dropped. */
const CHANCY: readonly PlayMove['type'][] = ['BUY_CARD', 'MOVE_ROBBER', 'MOVE_PIRATE', 'OFFER'];

/** A plan for a turn that meets no surprise is the whole of that turn. */
const movesOf = ({ moves }: Choice, { question }: Situation): readonly PlayMove[] =>
  question === 'action' && moves.at(-1)?.type !== 'END_TURN'
    ? [...moves, { type: 'END_TURN' }]
    : moves;

/** Plays on, move by move, until the game ends or the caller stops. `first` is the mover's own choice. */
export function* playFrom(
  start: Situation,
  choose: (situation: Situation, seat: number) => Choice,
  chance: Chance,
  first?: Choice,
): Generator<Progress> {
  let situation = start;
  let planner = start.seat ?? start.position.seat;
  let planned = first ? movesOf(first, start) : [];
  while (situation.question) {
    const { position, question, offer } = situation;
    const movers = moversOf(situation, question);
    const mover = movers.includes(planner) ? planner : byId(movers, 0);
    const before = { position, question, offer, seat: mover };
    if (mover !== planner || !planned[0] || whyIllegal(before, question, planned[0])) {
      planned = movesOf(choose(before, mover), before);
      planner = mover;
    }
    const move = byId(planned, 0);
    situation = advance(before, move, chance);
    const isSurprise =
      CHANCY.includes(move.type) || situation.position.board.tiles !== position.board.tiles;
    planned = isSurprise ? [] : planned.slice(1);
    yield { before, mover, move, after: situation };
  }
}
