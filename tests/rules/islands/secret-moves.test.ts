import { allLegalMoves } from '../../../machines/kit';
import { expect, test } from 'vitest';
import { islandsGame, playOf, questionIn, samplePlay } from '../../../machines/islands';
import { play, settle, startMatch } from '../../support/matches';

test("the inspector may list a lone person's moves, and not those of a bot's hand", () => {
  const match = startMatch(islandsGame, samplePlay);
  const covered = [];
  while (covered.length < 2) {
    const snapshot = match.snapshot();
    if (questionIn(snapshot) === 'roll') {
      covered[playOf(snapshot).position.seat] = islandsGame.areMovesSecret(snapshot);
    }
    play(match, allLegalMoves(islandsGame, snapshot)[0]);
    settle(match);
  }
  expect(covered).toEqual([false, true]);
});
