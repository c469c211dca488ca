import { expect } from '../../e2e/test';
import { button, fileOf, pick } from '../../e2e/witch/maker-page';
import { flowScreen } from '../harness/screen';
import { openAfresh } from './device';
import { pairList } from './pair-list';

const dialog = (page) => page.getByRole('dialog', { name: 'Make a theme' });

export default flowScreen(pairList, (page) => page, {
  name: 'list of word pairs',
  async open(page) {
    await openAfresh(page);
    await button(page, 'Themes').click();
    await button(page, 'Paste word pairs').click();
  },
  // Which file is opened depends on how its reading is to end.
  acts: {
    READ: async () => undefined,
    'done read': (page) =>
      pick(page, 'Open a list', [fileOf('pets.csv', Buffer.from('dog,perro\ncat,gato'))]),
    'error read': (page) => pick(page, 'Open a list', [fileOf('pets.csv', Buffer.from(' '))]),
  },
  states: {
    empty: (page) => expect(dialog(page).getByRole('status')).toHaveText('0 pairs'),
    previewing: (page) => expect(page.getByLabel('Pair 2, second side')).toHaveValue('gato'),
    failed: (page) =>
      expect(dialog(page).getByRole('alert')).toContainText('pets.csv: it is empty'),
  },
  unseen: { reading: 'The last preview stays on the screen until the next is ready.' },
});
