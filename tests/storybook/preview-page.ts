import type { Page, Request } from '@playwright/test';
import { expect } from '../e2e/test';
import { findViolations } from '../support/axe';

/** The accessibility addon would run axe a second time, before a story's lazy parts are there. */
const GLOBALS = { motion: 'reduced', a11y: { manual: true } };

/** A piece on its own is in no landmark. The addon leaves out this one rule too. */
const THE_STORY = {
  parts: { include: ['body'], exclude: ['.sb-wrapper', '#storybook-docs'] },
  rules: { region: { enabled: false } },
};

/** Storybook's preview, loaded once. Stories are switched through its channel, as the sidebar does. */
export async function openPreview(page: Page) {
  const errors: string[] = [];
  const requests = new Set<Request>();
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') {
      errors.push(`${message.text()} (${message.location().url})`);
    }
  });
  // A worker's requests never end if its story does first, and none of them draws anything.
  page.on('request', (request) => request.url().includes('worker') || requests.add(request));
  page.on('requestfinished', (request) => requests.delete(request));
  page.on('requestfailed', (request) => requests.delete(request));

  await page.addInitScript(turnOffHighlights);
  await page.goto('iframe.html');
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue);
  // Storybook reads no globals from an address that names no story.
  await page.evaluate(
    (globals) => window.__STORYBOOK_PREVIEW__.onUpdateGlobals({ globals }),
    GLOBALS,
  );

  /** Sends the preview an event, and waits until it has drawn the story and all that this fetches. */
  async function send(event: string, payload: object) {
    await page.evaluate(sendAndAwaitStory, { event, payload });
    const isLoading = async () => (await page.evaluate(isBusyAfterAFrame)) || requests.size > 0;
    await expect.poll(isLoading, { message: 'The story loads', intervals: [20] }).toBe(false);
  }

  return {
    send,
    show: (storyId: string) => send('setCurrentStory', { storyId, viewMode: 'story' }),
    /** What is wrong with the story on show. */
    async faults() {
      const isEmpty = !(await page.evaluate(showsSomething));
      const violations = await findViolations(page, THE_STORY);
      return [
        ...errors.splice(0).map((error) => `error: ${error}`),
        ...(isEmpty ? ['empty: it shows no text, picture or control'] : []),
        ...violations.map((violation) => `axe: ${violation}`),
      ];
    },
  };
}

// The rest runs in the page.

/** The outlines that the addons' panels draw read every element's style after each change. */
function turnOffHighlights() {
  let features;
  Object.defineProperty(window, 'FEATURES', {
    get: () => features,
    set: (given) => (features = { ...given, highlight: false }),
  });
}

function sendAndAwaitStory({ event, payload }) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  return new Promise((resolve) => {
    // Storybook logs an error for a story that is missing or throws.
    channel.once('storyMissing', resolve);
    channel.once('storyFinished', () => resolve(undefined));
    channel.emit(event, payload);
  });
}

async function isBusyAfterAFrame() {
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  return document.querySelector('#storybook-root [aria-busy="true"]') !== null;
}

function showsSomething() {
  const elements = [...document.querySelectorAll('#storybook-root *')];
  return elements
    .flatMap((element) => [element, ...(element.shadowRoot?.querySelectorAll('*') ?? [])])
    .some((element) => {
      const hasText = [...element.childNodes].some(
        (node) => node instanceof Text && node.data.trim() !== '',
      );
      const isDrawn =
        element.matches('img, canvas, input, select, textarea, [role="separator"], svg > *') ||
        getComputedStyle(element).backgroundImage.includes('url(');
      const { width, height } = element.getBoundingClientRect();
      return (
        (hasText || isDrawn) &&
        width * height > 0 &&
        element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !element.closest('.visually-hidden')
      );
    });
}
