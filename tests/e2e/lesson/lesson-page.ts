import type { Page } from '@playwright/test';
import { expect } from '../test';

/** Each act is done as the card says, by pressing what the lesson has marked. */
export function lessonPage(page: Page) {
  const card = page.getByRole('region', { name: 'Lesson' });
  const marked = page.locator('[data-marked]');
  const press = (name) => card.getByRole('button', { name }).click();
  async function pressMarked(count = 1) {
    for (let left = count; left > 0; left -= 1) {
      await expect(marked).toHaveCount(left);
      await marked.first().click();
    }
  }
  const acts = {
    NEXT: () => press(/^(Begin|Next|Skip)$/),
    TURNED: () => pressMarked(),
    async SENT() {
      await pressMarked();
      await page
        .getByRole('form', { name: 'The event FLIP' })
        .getByRole('button', { name: 'Send' })
        .click();
    },
    PAIRED: () => pressMarked(2),
    READ_GUARD: () => pressMarked(),
    NAMED: () => page.getByRole('button', { name: 'Kiki', exact: true }).click(),
    PAUSED: () => pressMarked(),
    MISSED: () => pressMarked(2),
    DELAY_ENDED: () => pressMarked(),
    LOADING: () => marked.getByRole('button', { name: 'EASY' }).click(),
    END_LOAD: () => press('Let it finish'),
    SET_BREAKPOINT: () => pressMarked(),
    HIT_BREAKPOINT: () => pressMarked(),
    REWOUND: () => pressMarked(),
    RETURNED: () => pressMarked(),
    RUN_TEST: () => press('Run the test'),
  };
  return {
    page,
    card,
    press,
    acts,
    expectStep: (step) => expect(card).toHaveAttribute('data-step', step),
  };
}
