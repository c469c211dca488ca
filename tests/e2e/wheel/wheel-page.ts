import type { Page } from '@playwright/test';
import { newRecord } from '../../../machines/kit';
import { PRICES, wheelGame } from '../../../machines/wheel';
import { expect, leaveSave, QUICK, savedRecord, useSettings } from '../test';

const SEED = 7;
const SAVE_KEY = `wheel.seed-${SEED}`;

export class WheelPage {
  constructor(readonly page: Page) {}

  root = () => this.page.locator('[data-state]');
  button = (name) => this.page.getByRole('button', { name, exact: true });
  controls = () => this.page.getByRole('region', { name: 'Controls' });
  board = () => this.page.getByRole('group', { name: 'Puzzle board' });
  wheel = () => this.page.getByRole('img', { name: /^The wheel/ });
  players = () => this.page.getByRole('list', { name: 'Players' }).getByRole('listitem');
  standings = () => this.page.getByRole('list', { name: 'Standings' }).getByRole('listitem');
  answerField = () => this.page.getByRole('textbox', { name: 'Your answer' });
  record = (key = SAVE_KEY) => savedRecord(this.page, key);
  moves = async () => (await this.record()).moves.map(({ move }) => move.type);

  /** Software WebGL is slow, so only the tests that are about it have it. */
  async open({ settings = QUICK, hasWebGl = false, address = `#/wheel?seed=${SEED}` } = {}) {
    await useSettings(this.page, settings);
    if (!hasWebGl) {
      await this.page.addInitScript(() => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
          return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
        };
      });
    }
    await this.page.goto(address);
  }

  /** Opens a saved game of one round for one person, on a wheel where every wedge pays $600. */
  async openRound(answer, options = {}) {
    const wedges = Array(24).fill({ kind: 'cash', value: 600 });
    const rounds = [{ puzzle: { category: 'PHRASE', answer }, wedges }];
    const setup = { seats: [{ name: 'You' }], rounds, prices: PRICES };
    await this.openSaved(setup, [{ type: 'START' }], 10_000, options);
    await this.reach('TurnHuman');
  }

  /** Opens a saved game, in which a person has made these moves. */
  async openSaved(setup, played, playTime, options = {}) {
    const moves = played.map((move) => ({ at: 0, by: 'player', move }));
    const record = { ...newRecord(wheelGame, SEED, setup), moves, playTime };
    await leaveSave(this.page, SAVE_KEY, record);
    await this.open(options);
  }

  /** Waits for a state, and gives the whole of `data-state`. */
  async reach(pattern) {
    await this.page.waitForFunction(
      (source) => new RegExp(source).test(document.querySelector('[data-state]')?.dataset.state),
      pattern,
    );
    return this.root().getAttribute('data-state');
  }

  /** Presses Escape through the pauses, as an impatient player does, until a state comes or `orElement` does. */
  async skipTo(pattern, orElement = '') {
    function look([source, selector]) {
      const { state = '' } = document.querySelector('[data-state]')?.dataset ?? {};
      if (new RegExp(source).test(state) || (selector && document.querySelector(selector))) {
        return state;
      }
      return [...document.querySelectorAll('button')].some((one) => one.textContent === 'Skip');
    }
    for (;;) {
      const seen = await (await this.page.waitForFunction(look, [pattern, orElement])).jsonValue();
      if (typeof seen === 'string') {
        return seen;
      }
      await this.page.keyboard.press('Escape');
    }
  }

  async call(letter) {
    await this.button('Spin').click();
    await this.reach('AwaitConsonant');
    await this.button(letter).click();
    await this.reach('TurnHuman');
  }

  /** Plays the dealt game against the bots: one spin in each round, and then the answer. */
  async playToStandings(hands) {
    const { rounds } = (await this.record()).setup;
    for (const { puzzle } of rounds) {
      let hasSpun = false;
      for (;;) {
        const state = await this.skipTo('RoundEnd', '[data-is-live=true]');
        if (state === 'RoundEnd') {
          break;
        } else if (state.includes('AwaitConsonant')) {
          const open = await this.page
            .getByRole('toolbar', { name: 'Letters' })
            .getByRole('button', { disabled: false })
            .allTextContents();
          await hands.call(open.find((letter) => puzzle.answer.includes(letter)));
        } else if (!hasSpun && (await this.button('Spin').isEnabled())) {
          hasSpun = true;
          await hands.spin();
        } else {
          await hands.solve(puzzle.answer);
        }
      }
      await expect(this.board()).toHaveText(puzzle.answer.replaceAll(' ', ''));
      await hands.goOn();
    }
    await this.reach('GameEnd');
  }
}
