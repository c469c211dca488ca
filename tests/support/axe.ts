import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type { ContextObject, RuleObject } from 'axe-core';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Leaves out a part of the page, or a rule. */
interface Scope {
  parts?: ContextObject;
  rules?: RuleObject;
}

/** What axe finds in the page. */
export async function findViolations(page: Page, scope: Scope = {}) {
  // Loading axe takes longer than running it, so a page keeps the one that it has.
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(`${AXE};undefined`);
  }
  return page.evaluate(runAxe, scope);
}

async function runAxe({ parts, rules = {} }: Scope): Promise<string[]> {
  // Working out selectors, and describing the elements that passed, are slow too.
  const options = { rules, selectors: false, resultTypes: ['violations'], reporter: 'no-passes' };
  const { violations } = await window.axe.run(parts ?? document, options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any, all, none }) => {
      const reasons = [...any, ...all, ...none].map(({ message }) => message);
      return `${id}: ${html} ${reasons.join('; ')}`;
    }),
  );
}
