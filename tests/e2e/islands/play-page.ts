import type { Page } from '@playwright/test';
import { RESOURCES, siteOf, spread } from '../../../machines/islands';
import { expect, leaveSave, QUICK, savedRecord, useSettings } from '../test';
import { handAt } from './rehearsal';
import { TablePage } from './table-page';

const MOST_TABS = 60;

const BUTTON_NAMES = {
  PLAY_KNIGHT: /^Knight/,
  PLAY_ROAD_BUILDING: /^Road Building/,
  PLAY_YEAR_OF_PLENTY: /^Year of Plenty/,
  PLAY_MONOPOLY: /^Monopoly/,
  BUY_CARD: /^Buy card/,
  PIRATE_TO_FRAME: /^Pirate to frame$/,
  ROLL: /^Roll$/,
  END_TURN: /^End turn$/,
  DECLINE: /^(Decline|Withdraw offer)$/,
};

export class PlayPage extends TablePage {
  readonly dialog;
  readonly hand;
  readonly heldCards;
  readonly log;

  constructor(
    page: Page,
    readonly seed: number,
  ) {
    super(page);
    this.dialog = page.getByRole('dialog');
    this.hand = page.getByRole('region', { name: 'Your hand' });
    this.heldCards = page.locator('[data-pile="hand"] [data-count]');
    this.log = page.getByRole('group', { name: 'What has happened' });
  }

  static async visit(page: Page, seed: number) {
    await useSettings(page, QUICK);
    await page.goto(`./#/islands?seed=${seed}`);
    return new PlayPage(page, seed);
  }

  static async resume(page: Page, record) {
    await leaveSave(page, `islands.seed-${record.seed}`, record);
    return PlayPage.visit(page, record.seed);
  }

  /** The game as it stood before a rehearsed step. */
  static resumeAt(page: Page, record, { movesBefore }) {
    return PlayPage.resume(page, { ...record, moves: record.moves.slice(0, movesBefore) });
  }

  seat(number: number) {
    return this.page.getByRole('combobox', { name: `Seat ${number}` });
  }

  async moves() {
    const record = await savedRecord(this.page, `islands.seed-${this.seed}`);
    return record.moves.map(({ move }) => move);
  }

  async expectMoveCount(count: number) {
    await expect.poll(async () => (await this.moves()).length, { intervals: [20] }).toBe(count);
  }

  async expectHand(hand) {
    await expect(this.heldCards).toHaveText(RESOURCES.map((resource) => String(hand[resource])));
  }

  /** Lifts the cover, under which no hand may be in the page. */
  async passTo(step) {
    const { name } = step.play.seats[step.seat];
    await expect(this.dialog).toContainText(`Pass the device to ${name}`);
    await expect(this.heldCards).toHaveCount(0);
    await this.button('Show my hand').click();
    await this.expectHand(handAt(step));
  }

  /** The board, the standings and the log, as a screen reader has them. */
  async publicView() {
    const players = this.page.getByRole('list', { name: 'Players' });
    return [await this.names(), await players.ariaSnapshot(), await this.log.textContent()];
  }

  /** Gives a way to get the page's HTML from the very update in which this text next appears. */
  async watchFor(text: string) {
    const watch = await this.page.evaluateHandle((sought) => {
      const { body } = document;
      const html = new Promise<string>((resolve) =>
        new MutationObserver(
          () => body.textContent.includes(sought) && resolve(body.innerHTML),
        ).observe(body, { childList: true, characterData: true, subtree: true }),
      );
      return { html };
    }, text);
    return () => watch.evaluate(({ html }) => html);
  }

  async tabTo(target) {
    const isReached = () => target.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < MOST_TABS && !(await isReached()); tabs++) {
      await this.press('Tab');
    }
    await expect(target).toBeFocused();
  }

  heldCard(resource: string) {
    return this.hand.getByRole('button', { name: new RegExp(`^\\d+ ${resource}`) });
  }

  card(resource: string, row?: string) {
    const within = row ? this.dialog.getByRole('group', { name: row }) : this.dialog;
    return within.getByRole('button', { name: new RegExp(`^${resource}`, 'i') });
  }

  /** A click waits until its button is enabled, and so until the bots have moved. */
  private use(name: RegExp) {
    return this.page.getByRole('button', { name }).click();
  }

  private pick(site: string, id: number) {
    return this.lit(/./)
      .and(this.page.locator(`[id$="-${site}-${id}"]`))
      .click();
  }

  private async addCards(row: string, cards) {
    for (const resource of spread(cards)) {
      await this.card(resource, row).click();
    }
  }

  private async offer({ give, take, isOpen }) {
    await this.use(/^Trade$/);
    await expect(this.button('Make offer')).toBeDisabled();
    await this.addCards('You give', give);
    await this.addCards('You get', take);
    await this.use(isOpen ? /^Ask for offers$/ : /^Make offer$/);
  }

  /** The editor starts from the terms on offer, of which this changes what is given. */
  private async counter({ give }, offer) {
    await this.use(/^Counter$/);
    const row = this.dialog.getByRole('group', { name: 'Cards to give' });
    for (const resource of spread(offer.take)) {
      await row.getByRole('button', { name: `One ${resource} fewer` }).click();
    }
    await this.addCards('You give', give);
    await this.use(/^Send counter$/);
  }

  private async discard(resource: string, owed: number) {
    await this.card(resource).click();
    if (owed === 1) {
      await this.use(/^Discard$/);
    }
  }

  /** Makes a rehearsed move through the interface. Discards go together, with the last of them. */
  async make({ play, seat, move }) {
    switch (move.type) {
      case 'BUILD':
        await this.use(new RegExp(`^${move.kind} costs`, 'i'));
        return this.pick(siteOf(move.kind), move.at);
      case 'MOVE_SHIP':
        await this.use(/^Move ship/);
        await this.pick('edge', move.from);
        return this.pick('edge', move.to);
      case 'PLACE_HARBOUR':
        return this.pick('edge', move.at);
      case 'MOVE_ROBBER':
      case 'MOVE_PIRATE':
        return this.pick('hex', move.hex);
      case 'TRADE_BANK':
        await this.use(/^Trade$/);
        await this.card(move.give, 'You give').click();
        await this.card(move.take, 'You get').click();
        return this.use(/^Bank \d:1$/);
      case 'PLAY_MONOPOLY':
        await this.use(BUTTON_NAMES.PLAY_MONOPOLY);
        return this.card(move.resource).click();
      case 'OFFER':
        return this.offer(move);
      case 'COUNTER':
        return this.counter(move, play.offer);
      case 'ACCEPT':
        return move.partner === undefined
          ? this.use(/^Accept$/)
          : this.button(`Trade with ${play.seats[move.partner].name}`).click();
      case 'TAKE':
        return this.card(move.resource).click();
      case 'DISCARD':
        return this.discard(move.resource, play.position.players[seat].discards);
      case 'STEAL':
        return this.card(play.seats[move.from].name).click();
      default:
        return this.use(BUTTON_NAMES[move.type]);
    }
  }
}
