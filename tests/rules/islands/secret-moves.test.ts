import { expect, test } from 'vitest';
import { islandsGame, playOf, questionIn, samplePlay } from '../../../machines/islands';
import { play, settle, startMatch } from '../../support/matches';

test("the inspector may list a lone person's moves, and not those of a bot's hand", () => {
  const match = startMatch(islandsGame, samplePlay);
  const covered = [];
  while (covered.length < 2) {
    const picture = match.picture();
    if (questionIn(picture) === 'roll') {
      covered[playOf(picture).position.seat] = islandsGame.areMovesSecret(picture);
    }
    play(match, islandsGame.legalMoves(picture)[0]);
    settle(match);
  }
  expect(covered).toEqual([false, true]);
});
