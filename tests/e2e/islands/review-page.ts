import type { Page } from '@playwright/test';
import { expect } from '../test';
import { PlayPage } from './play-page';
import { bot, person, rehearse } from './rehearsal';

/** A short game, in which Red plays as the greedy bot would. */
export const shortGame = () =>
  rehearse(3, { seats: [person('Red'), bot('Blue'), bot('White')], house: { targetScore: 6 } }, {})
    .record;

export class ReviewPage {
  readonly region;
  readonly caption;
  readonly choices;
  readonly slider;

  constructor(readonly page: Page) {
    this.region = page.getByRole('region', { name: 'Review', exact: true });
    this.caption = page.getByRole('group', { name: 'On the board' });
    this.choices = page.getByRole('region', { name: 'Costliest choices' }).getByRole('button');
    this.slider = page.getByRole('slider', { name: 'Turn' });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** From the results of a finished game. */
  async open(record) {
    const game = await PlayPage.resume(this.page, record);
    // If the address was the same, going to it loaded nothing.
    await this.page.reload();
    await this.button('Review').click();
    return game;
  }

  expectState(state: string) {
    return expect(this.region).toHaveAttribute('data-state', state, { timeout: 60_000 });
  }

  /** From now on each question to the worker waits for `letAnswer`. */
  holdAnswers() {
    return this.page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      window.heldQuestions = [];
      Worker.prototype.postMessage = function (message, ...rest) {
        const ask = () => postMessage.call(this, message, ...rest);
        const fail = () =>
          this.dispatchEvent(new ErrorEvent('error', { message: 'Out of memory' }));
        const isHeld = ['courseOf', 'judge'].includes(message.path?.[0]) && !window.isLetThrough;
        return isHeld ? void (window.heldQuestions = [{ ask, fail }]) : ask();
      };
    });
  }

  async letAnswer(how: 'ask' | 'fail' = 'ask', { andTheRest = false } = {}) {
    await this.page.waitForFunction(() => window.heldQuestions.length > 0);
    await this.page.evaluate(
      ([way, isLetThrough]) => {
        window.isLetThrough = isLetThrough;
        window.heldQuestions.pop()[way]();
      },
      [how, andTheRest],
    );
  }
}
