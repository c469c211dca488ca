import { expect } from '../test';
import { WheelPage } from './wheel-page';

export class ListsPage extends WheelPage {
  dialog = () => this.page.getByRole('dialog').first();
  field = (name) => this.page.getByRole('textbox', { name, exact: true });
  rows = (name = 'Puzzles') => this.page.getByRole('listbox', { name }).getByRole('option');
  preview = () => this.page.getByRole('group', { name: 'Preview' });
  dealt = async () => (await this.record('wheel')).setup.rounds.map(({ puzzle }) => puzzle.answer);

  static async visit(page, { areAnswersHidden = false } = {}) {
    const game = new ListsPage(page);
    if (!areAnswersHidden) {
      await page.addInitScript(() =>
        localStorage.setItem('statecade.wheel.editor', '{"version":1,"areAnswersHidden":false}'),
      );
    }
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await game.open({ address: '#/wheel' });
    await game.button('Your lists').waitFor();
    return game;
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  async openFile(name, content) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.button('Open a file').click();
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  async save(...answers) {
    await this.button('Save and play').click();
    await expect.poll(async () => (await this.dealt()).sort()).toEqual(answers.toSorted());
  }
}
