import { expect, test } from '../e2e/test';

test('the toolbar switches contrast and motion', async ({ page }) => {
  await page.goto('./?path=/story/ui-loading--default');
  const story = page.frameLocator('#storybook-preview-iframe');
  const dot = story.locator('#storybook-root [aria-hidden] > span').first();

  async function choose(tool: string, option: string) {
    await page.getByRole('button', { name: new RegExp(`^${tool}`) }).click();
    await page.getByRole('option', { name: option }).click();
  }

  await expect(story.locator('body')).toHaveCSS('background-color', 'rgb(18, 13, 38)');
  await choose('Contrast', 'High contrast');
  await expect(story.locator('body')).toHaveCSS('background-color', 'rgb(0, 0, 0)');

  await expect(dot).toHaveCSS('animation-iteration-count', 'infinite');
  await choose('Motion', 'Reduced motion');
  await expect(dot).toHaveCSS('animation-duration', '0s');
  await choose('Motion', 'Full motion');
  await expect(dot).toHaveCSS('animation-iteration-count', 'infinite');
});
