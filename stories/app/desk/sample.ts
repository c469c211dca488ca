import { createMatch, deskViewOf, newRecord } from '../../../machines/kit';
import type { DeskView, Match } from '../../../machines/kit';
import { sampleSetup, wheelGame } from '../../../machines/wheel';
import type { WheelMove, WheelTypes } from '../../../machines/wheel';

const seats = ['Lions', 'Owls', 'The Back Row'].map((name) => ({ name }));

/** One puzzle is solved, one is skipped, and the third is on the board. */
const MOVES: readonly WheelMove[] = [
  { type: 'START' },
  { type: 'JUDGE', isRight: true },
  { type: 'CONTINUE' },
  { type: 'SKIP_PUZZLE' },
  { type: 'CONTINUE' },
];

export function hostedMatch(): Match<WheelTypes> {
  return createMatch(wheelGame, {
    ...newRecord(wheelGame, 1, { ...sampleSetup, seats }),
    moves: MOVES.map((move) => ({ at: 0, by: 'inspector', move })),
    playTime: 60_000,
  });
}

export function deskView({ showsSecrets = false, isOver = false } = {}): DeskView {
  const match = hostedMatch();
  if (isOver) {
    match.send({ type: 'END_EARLY' }, 'host', null);
  }
  const standing = { canUndo: true, canRedo: false, isPaused: false, showsSecrets };
  const view = deskViewOf(wheelGame, match.snapshot(), standing);
  if (!view) {
    throw new Error('The wheel has no desk.');
  }
  return view;
}
