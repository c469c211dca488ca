import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

const AXE = readFileSync(
  createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js'),
  'utf8',
);

/** What axe finds in the page. `narrow` may leave out a part or a rule. */
export async function findViolations(page: Page, narrow = (axe: AxeBuilder) => axe) {
  // Loading axe takes longer than running it, so a page keeps the one that it has.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : AXE;
  // The app has no frame from another origin, so axe need not open a second page to gather results.
  const axe = new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    // Handing over the rules that passed is slow, too.
    .options({ resultTypes: ['violations'], reporter: 'no-passes' });
  const { violations } = await narrow(axe).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any, all, none }) => {
      const reasons = [...any, ...all, ...none].map(({ message }) => message);
      return `${id}: ${html} ${reasons.join('; ')}`;
    }),
  );
}
