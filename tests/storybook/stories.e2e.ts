import { expect, test } from '../e2e/test';
import { openPreview } from './preview-page';

const PARTS = 2;
/** `STORIES=^wheel/` opens only the stories whose title fits. */
const WANTED = new RegExp(process.env.STORIES ?? '');

// The layout is that of the full window, with a sixteenth of the pixels to paint.
test.use({ deviceScaleFactor: 0.25 });
// Each story has a limit of its own, so that the one that hangs is named.
test.describe.configure({ timeout: 0 });

for (let part = 0; part < PARTS; part += 1) {
  test(`every story shows, with no error and no axe violation: part ${part + 1}`, async ({
    page,
    request,
  }) => {
    const { entries } = await (await request.get('index.json')).json();
    const stories = Object.values(entries).filter(
      ({ type, title }) => type === 'story' && WANTED.test(title),
    );
    expect(stories).not.toEqual([]);
    // One component's stories stay together, and so share the code that they load.
    const titles = [...new Set(stories.map(({ title }) => title))];
    const share = stories.filter(({ title }) => titles.indexOf(title) % PARTS === part);

    const preview = await openPreview(page);
    for (const { id, title, name } of share) {
      const story = `${title}: ${name}`;
      await test.step(
        story,
        async () => {
          await preview.show(id);
          expect.soft(await preview.faults(), story).toEqual([]);
        },
        { timeout: 120_000 },
      );
    }
  });
}
