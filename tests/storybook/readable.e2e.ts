import { lineageOf } from '../../machines/chart';
import { allCharts } from '../../tools/cli/draw-chart';
import { expect, test } from '../e2e/test';
import { readFocusView } from '../support/readable';
import { openPreview } from './preview-page';

test.use({ viewport: { width: 1366, height: 650 } });

test('on a laptop, every way out of every state of every machine can be read', async ({ page }) => {
  await (await openPreview(page)).show('inspector-inspector--every-state');
  // `tests/e2e/inspector/focus.e2e.ts` holds the dock beside each real game to at least this size.
  const { width, height } = (await page.getByRole('region', { name: 'Inspector' }).boundingBox())!;
  expect([width <= 574, height <= 606]).toEqual([true, true]);

  const faults = [];
  for (const chart of allCharts()) {
    for (const { id } of Object.values(chart.states).filter(
      ({ kind }) => kind === 'atomic' || kind === 'final',
    )) {
      await page.evaluate((state) => {
        const picker = document.querySelector('select[aria-label="State"]');
        picker.value = state;
        picker.dispatchEvent(new Event('change', { bubbles: true }));
      }, id);
      const seen = await page.evaluate(readFocusView);
      expect([seen.name, seen.active], id).toEqual([chart.id, expect.arrayContaining([id])]);
      const sources = seen.active.flatMap((each) =>
        lineageOf(chart, each).map((state) => state.id),
      );
      const unsaid = chart.transitions
        .filter(({ source }) => sources.includes(source))
        .flatMap(({ id: way, trigger, guard, targets }) =>
          [trigger, guard ?? '', ...targets.map((target) => chart.states[target].key)]
            .filter((word) => !seen.ways[way]?.includes(word))
            .map((word) => `${way} lacks "${word}"`),
        );
      faults.push(...[...seen.faults, ...unsaid].map((fault) => `${id}: ${fault}`));
    }
  }
  expect(faults).toEqual([]);
});
