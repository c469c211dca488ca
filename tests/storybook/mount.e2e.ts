import { expect, test } from '../e2e/test';
import { openPreview } from './preview-page';

const storyId = 'ui-button--plain';

// Storybook only takes a story's root out of the page. It is Solid that empties it, on disposal.
for (const [cause, event, payload] of [
  ['another story is picked', 'setCurrentStory', { storyId: 'ui-toggle--on' }],
  ['a control changes', 'updateStoryArgs', { storyId, updatedArgs: { look: 'primary' } }],
  ['the toolbar changes', 'updateGlobals', { globals: { contrast: 'high' } }],
] as const) {
  test(`a story is disposed of when ${cause}`, async ({ page }) => {
    const preview = await openPreview(page);
    await preview.show(storyId);
    const root = (await page.locator('#storybook-root > div').elementHandle())!;
    expect(await root.textContent()).toBe('Roll the dice');
    await preview.send(event, payload);
    expect(await root.textContent()).toBe('');
    expect(await preview.faults()).toEqual([]);
  });
}

test('a story that is replaced at once never starts', async ({ page }) => {
  await openPreview(page);
  const texts = await page.evaluate(async (storyId) => {
    const story = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
    const roots = ['First', 'Second'].map((children) => story.originalStoryFn({ children }));
    await new Promise(requestAnimationFrame);
    return roots.map((root) => root.textContent);
  }, storyId);
  expect(texts).toEqual(['', 'Second']);
});
