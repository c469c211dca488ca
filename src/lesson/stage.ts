/* The board that each topic starts from, and the tiles that the lesson points at. */
import { newRecord } from '../../machines/kit';
import type { MatchRecord } from '../../machines/kit';
import { isPicture, witch } from '../../machines/witch';
import type { Move, Setup, WitchTypes } from '../../machines/witch';
import type { Lines, Topic } from './script';

export const SEED = 7;

type Table = Pick<WitchTypes['context'], 'tiles' | 'turned' | 'finished'>;

/** Squares that would do what the lesson asks, from where the game stands. */
export function squaresFor(marks: Lines['marks'], { tiles, turned, finished }: Table): number[] {
  const open = turned.length === 1 ? turned : [];
  const covered = [...tiles.keys()].filter((square) => {
    const tile = tiles[square];
    return isPicture(tile) && !finished.includes(tile) && !open.includes(square);
  });
  const [first = -1] = [...open, ...covered];
  const second = covered.find(
    (square) => square !== first && (tiles[square] === tiles[first]) === (marks === 'twins'),
  );
  const wanted =
    marks === 'tile'
      ? covered.slice(0, 1)
      : marks === 'twins' || marks === 'strangers'
        ? [first, second]
        : [];
  return covered.filter((square) => wanted.includes(square));
}

function movesBefore(topic: Topic, setup: Setup): Move[] {
  const twins = squaresFor('twins', { tiles: setup.tiles, turned: [], finished: [] });
  const flips = twins.map((square): Move => ({ type: 'FLIP', square }));
  const name = setup.pairs[Number(setup.tiles[twins[0] ?? 0])]?.name ?? 0;
  return topic === 'stopping'
    ? flips.slice(0, 1)
    : topic === 'rewinding'
      ? [...flips, { type: 'NAME', name }]
      : [];
}

/** It counts as helped, and so sets no best score. */
export function recordFor(topic: Topic, setup: Setup): MatchRecord<WitchTypes> {
  const moves = movesBefore(topic, setup).map((move) => ({
    at: 0,
    by: 'player' as const,
    seat: 0,
    move,
  }));
  return { ...newRecord(witch, SEED, setup), moves, isAssisted: true };
}
