import { expect, expectAccessible, test } from '../test';
import { witchPage } from './witch-page';

test('a missing or malformed file is named, and Retry goes on once it is mended', async ({
  page,
}) => {
  const game = witchPage(page);
  const retry = page.getByRole('button', { name: 'Retry' });
  await page.route('**/gameConfig.json', (route) => route.fulfill({ body: '{ "theme": ' }));
  await page.route('**/witches.json', (route) => route.fulfill({ status: 404 }));
  await game.open();
  await expect(page.getByRole('main')).toContainText(/witches\/gameConfig\.json.*not valid JSON/);
  await expectAccessible(page);

  await page.unroute('**/gameConfig.json');
  await retry.click();
  await expect(page.getByRole('main')).toContainText(/json\/witches\.json.*not found/);

  await page.unroute('**/witches.json');
  await retry.click();
  await game.expectState('flip.first');
});

test('a small theme of someone’s own plays as it is', async ({ page }) => {
  const names = ['Robin', 'Wren', '<img src=x onerror=alert(1)>', '喜鹊'];
  const images = Object.fromEntries(
    names.map((name, bird) => [name, [{ filename: `鸟 (#${bird})`, description_text: 'Sings.' }]]),
  );
  const files = {
    'json/gameConfig.json': { theme: 'birds', title: 'Birds', question: 'Which bird?', extra: 1 },
    'json/birds.json': { images },
  };
  await page.route('**/themes/witches/**', (route) => {
    const path = decodeURIComponent(route.request().url().split('/themes/witches/')[1]);
    if (/^assets\/166sized\/鸟 \(#[0-3]\)_166\.png$/.test(path) || path.startsWith('art/')) {
      return route.fulfill({ path: 'public/themes/witches/art/back.svg' });
    }
    return route.fulfill(path in files ? { json: files[path] } : { status: 404 });
  });
  const game = witchPage(page);
  await game.open();
  await expect(page.getByRole('heading', { name: 'Birds' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'HARD needs 11 characters' })).toBeDisabled();
  await expectAccessible(page);

  for (const [number, letter] of [...'ABCD'].entries()) {
    const { name, squares } = await game.find(number);
    const tile = game.tile(squares[0]);
    await expect(game.status).toContainText('Which bird?');
    await expect(tile).toHaveAccessibleName(new RegExp(`Picture ${letter}\\. Sings\\.$`));
    await game.name(name).click();
  }
  await game.expectState('won');
});
