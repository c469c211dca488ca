import { expect, test } from 'vitest';
import { coverSecrets } from '../../../machines/inspector';
import { playOut } from '../../../machines/kit';
import { chooseMove, dealShow, wheelGame } from '../../../machines/wheel';

const PUZZLES = [...'BCDFGHJKLMNP'].map((letter) => ({
  category: `KIND ${letter}`,
  answer: `SECRET ${letter}`,
}));
const BOT = { personality: 'bold', difficulty: 'hard' };

test('with secrets covered, no context of a full show holds an answer or the prize too early', () => {
  const seats = ['One', 'Two'].map((name) => ({ name, bot: BOT }));
  const setup = dealShow({ puzzles: PUZZLES, seats, seed: 1, format: 'full' });
  const match = playOut(wheelGame, setup, 1, {
    choose: ({ view, moves, seed }) => chooseMove(view, moves, seed),
  });
  expect(match.snapshot().context.round.kind).toBe('bonus');

  const contexts = match
    .log()
    .flatMap(({ snapshot }) => [snapshot, ...snapshot.children].map(({ context }) => context));
  const leaks = contexts
    .filter((context) => (context.round ?? context).outcome === null)
    .map((context) => JSON.stringify(coverSecrets(context, wheelGame.secrets)))
    .flatMap(
      (text) => text.match(new RegExp(`SECRET \\w|:${setup.fullShow.bonus.prize}\\b`)) ?? [],
    );
  expect(leaks).toEqual([]);
});
