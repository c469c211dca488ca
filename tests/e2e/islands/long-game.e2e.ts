import { readFileSync } from 'node:fs';
import { expect, test } from '../test';
import { PlayPage } from './play-page';

const RECORD = JSON.parse(
  readFileSync('tests/fixtures/islands/records/islands-6400-moves.json', 'utf8'),
);

test('a game that nobody can win any more ends, and its log scrolls back to the first move', async ({
  page,
}) => {
  const game = await PlayPage.resume(page, {
    ...RECORD,
    moves: RECORD.moves.slice(0, 900),
    playTime: RECORD.moves[899].at,
  });
  await expect(game.dialog).toContainText(/wins!The game came to a standstill short of 18 points/);
  await game.button('Close').click();
  const first = game.log.getByRole('listitem').first();
  await expect(first).not.toHaveText('normal 1 built a settlement.');
  await expect
    .poll(
      async () => {
        await game.log.evaluate((log) => log.scrollTo(0, -log.scrollHeight));
        return (
          (await game.log.getByRole('listitem').nth(1).textContent()) ===
            'normal 1 built a road.' && first.textContent()
        );
      },
      { intervals: [50] },
    )
    .toBe('normal 1 built a settlement.');
});
