import { moverOf, playOf, questionIn, logFor, seatViewOf } from '../../../machines/islands';
import type { GameEvent, IslandsTypes, Question, Seat, SeatView } from '../../../machines/islands';
import { hasTag } from '../../../machines/kit';
import type { Snapshot } from '../../../machines/kit';
import { sceneOf } from '../board/scene';
import type { Scene } from '../board/scene';

/** A game as whoever is at the screen may see it. */
export interface Sight extends SeatView {
  readonly seats: readonly Seat[];
  readonly log: readonly GameEvent[];
  readonly scene: Scene;
  readonly dice: readonly [number, number] | null;
  readonly isRolling: boolean;
  readonly question: Question | undefined;
  readonly mover: number;
  /** The question, if it is for the seat whose hand is shown. */
  readonly asked: Question | undefined;
  /** The person who must take the device before play goes on. */
  readonly awaited: number | null;
  /** Whether several people take turns at the screen. */
  readonly isShared: boolean;
  readonly winner: number | null;
}

/** The last roll glows, and the last fog drifts off, until something else is done. */
function withEffects(scene: Scene, log: readonly GameEvent[]): Scene {
  const last = log.findLast(({ type }) => type !== 'received' && type !== 'bankShort');
  const total = last?.type === 'rolled' ? last.total : undefined;
  return {
    ...scene,
    lifting: last?.type === 'discovered' ? [last.hex] : [],
    glowing: scene.tiles.flatMap((tile, hex) =>
      tile && tile.number === total && hex !== scene.robber ? [hex] : [],
    ),
  };
}

/** `holder` is the seat that last lifted the cover, where several people share the screen. */
export function connect(snapshot: Snapshot<IslandsTypes['context']>, holder: number | null): Sight {
  const play = playOf(snapshot);
  const { seats, dice } = play;
  const question = questionIn(snapshot);
  const mover = moverOf(play, question);
  const people = seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  const isShared = people.length > 1;
  const awaited = isShared && question && people.includes(mover) && mover !== holder ? mover : null;
  const isHolding = awaited === null && (holder === mover || holder === play.position.seat);
  const seat =
    (isShared ? people.find((person) => isHolding && person === holder) : people[0]) ?? null;
  const view = seatViewOf(play, seat);
  const log = logFor(play, seat);
  return {
    ...view,
    seats,
    log,
    scene: withEffects(sceneOf(view.position.board), log),
    dice,
    isRolling: hasTag(snapshot, 'rolling'),
    question,
    mover,
    asked: seat === mover ? question : undefined,
    awaited,
    isShared,
    winner: log.findLast(({ type }) => type === 'won')?.seat ?? null,
  };
}
