import { ReviewPage, shortGame } from '../../e2e/islands/review-page';
import { expect } from '../../e2e/test';
import { flowScreen } from '../harness/screen';
import { browsingGame, reviewGame } from './review-charts';

const reviewOn = (page) => new ReviewPage(page);

const shows = (state, text, button) => async (review) => {
  await review.expectState(state);
  await expect(review.region).toContainText(text);
  await expect(review.button(button)).toBeVisible();
};

const review = flowScreen(reviewGame, reviewOn, {
  name: 'islands, a review at work',
  async open(page) {
    await page.holdAnswers();
    await page.open(shortGame());
  },
  acts: {
    'done read': (page) => page.letAnswer(),
    'error read': (page) => page.letAnswer('fail'),
    CANCEL: (page) => page.button('Cancel').click(),
  },
  states: {
    reading: shows('reading', 'Replaying the game…', 'Cancel'),
    judging: shows('judging', /0 of \d+ choices.*Chance of winning/, 'Cancel'),
    cancelled: shows('cancelled', /was cancelled|choices are judged/, 'Go on'),
    failed: shows('failed', 'The review failed: Out of memory.', 'Retry'),
  },
  unseen: { complete: 'The model has two choices to judge. review.e2e.ts sees a whole game done.' },
});

const browsing = flowScreen(browsingGame, reviewOn, {
  name: 'islands, looking through a review',
  async open(page) {
    await page.open(shortGame());
    await page.expectState('complete');
  },
  acts: { SHOW_CHOICE: (page) => page.choices.first().click() },
  states: {
    async turn(page) {
      await expect(page.caption).toContainText(/Turn \d+.*won/);
      await expect(page.button('Try it')).toHaveCount(0);
    },
    async choice(page) {
      await expect(page.caption).toContainText(/Played, .*Better, /);
      await expect(page.button('Try it')).toBeEnabled();
    },
  },
});

export default [review, browsing];
