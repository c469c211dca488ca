/* Checks that a screen fits the window: nothing scrolls, the next action is in view, and all text can be read. */
import { expect } from '@playwright/test';
import type { Locator, Page } from '@playwright/test';

/** What browsers really leave for a page. */
export const SIZES = {
  laptop: { width: 1366, height: 650 },
  projector: { width: 1920, height: 1080 },
  'upright phone': { width: 390, height: 664 },
  'phone on its side': { width: 667, height: 375 },
};

const SMALLEST_TEXT = 12;

/** Runs in the page. A game's stage scrolls by itself, and is the container called `stage`. */
function overflow() {
  const stages = [...document.querySelectorAll('main *')].filter((element) =>
    getComputedStyle(element).containerName.split(' ').includes('stage'),
  );
  const boxes = [document.documentElement, ...stages];
  return {
    sideways: Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)),
    down: Math.max(...boxes.map((box) => box.scrollHeight - box.clientHeight)),
  };
}

/** Runs in the page. Text in an SVG is measured as it is drawn. */
function textUnder(smallest) {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = new Set();
  while (walker.nextNode()) {
    const text = walker.currentNode.textContent.trim();
    const element = walker.currentNode.parentElement;
    const { width, height } = element.getBoundingClientRect();
    const isVisible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (text && isVisible && width > 1 && height > 1) {
      const matrix = element instanceof SVGGraphicsElement && element.getScreenCTM();
      const scale = matrix ? Math.hypot(matrix.a, matrix.b) : 1;
      const size = parseFloat(getComputedStyle(element).fontSize) * scale;
      if (size < smallest - 0.05) {
        found.add(`${text.slice(0, 30)} (${size.toFixed(1)} px)`);
      }
    }
  }
  return [...found];
}

/** `inView` must each be wholly in the window. Nothing may ever scroll sideways. */
export async function expectToFit(page: Page, inView: Locator[], { mayScrollDown = false } = {}) {
  const scrolling = () => page.evaluate(overflow);
  await expect
    .poll(scrolling, { message: 'pixels to scroll' })
    .toMatchObject(mayScrollDown ? { sideways: 0 } : { sideways: 0, down: 0 });
  for (const locator of inView) {
    // A little under 1, for edges that fall between pixels.
    await expect(locator).toBeInViewport({ ratio: 0.99 });
  }
  await expect
    .poll(() => page.evaluate(textUnder, SMALLEST_TEXT), { message: 'text that is too small' })
    .toEqual([]);
}

/** None of `others` lies over `one`. */
export async function expectApart(one: Locator, others: Locator[]) {
  const box = await one.boundingBox();
  for (const other of others) {
    const { x, y, width, height } = await other.boundingBox();
    const gap = Math.max(
      box.x - x - width,
      x - box.x - box.width,
      box.y - y - height,
      y - box.y - box.height,
    );
    expect(gap, `the gap between ${one} and ${other}`).toBeGreaterThan(-1);
  }
}

export async function shareOfWindow(locator: Locator) {
  const [box, window] = [await locator.boundingBox(), locator.page().viewportSize()];
  return (box.width * box.height) / (window.width * window.height);
}
