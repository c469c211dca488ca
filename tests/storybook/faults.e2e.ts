import { expect, test } from '../e2e/test';
import { openPreview } from './preview-page';

test('the check of the stories finds an empty one, an error and an axe violation', async ({
  page,
}) => {
  const preview = await openPreview(page);
  await preview.show('ui-button--plain');
  async function faultsOf(html) {
    await page.locator('#storybook-root').evaluate((root, html) => (root.innerHTML = html), html);
    return preview.faults();
  }
  const fault = (start) => [expect.stringMatching(`^${start}`)];

  expect(await faultsOf('<p>Something</p>')).toEqual([]);
  for (const nothing of [
    '<p hidden>Something</p>',
    '<div style="height: 9em; background: linear-gradient(red, blue)"></div>',
  ]) {
    expect(await faultsOf(nothing), nothing).toEqual(fault('empty'));
  }
  expect(await faultsOf('<input>')).toEqual(fault('axe: label'));
  await page.evaluate(() => console.error('Oh dear'));
  expect(await faultsOf('<p>Something</p>')).toEqual(fault('error: Oh dear'));
});
