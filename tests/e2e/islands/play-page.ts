import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  chooseMove,
  colourOf,
  dealPlay,
  dealSetup,
  geometryOf,
  islandsGame,
  moverOf,
  openHarbours,
  playOf,
  questionIn,
  readScenario,
  siteOf,
  viewFor,
} from '../../../machines/islands';
import { playOut } from '../../../machines/kit';
import { expect, QUICK, savedRecord, useSettings } from '../test';
import { TablePage } from './table-page';

const FILE = 'public/scenarios/fog-islands-3p.json';

export const AGAINST_BOTS = [
  { name: 'Red' },
  { name: 'Blue', bot: 'greedy' },
  { name: 'White', bot: 'greedy' },
];

/** Plays as `greedy` would, except that it opens with ships, by fog and a 3:1 harbour, and moves one once. */
function sailor(picture, moves) {
  const play = playOf(picture);
  const question = questionIn(picture);
  const seat = moverOf(play, question);
  const hasSailed = play.story.some((deed) => deed.type === 'shipMoved' && deed.seat === seat);
  const { board } = play.position;
  const { corners, edges } = geometryOf(board.grid);
  const isFoggy = (corner) => corners[corner].hexes.some((hex) => board.tiles[hex] === null);
  const sought = board.buildings.some((building) => building?.colour === colourOf(seat))
    ? openHarbours(board).flatMap(({ edge, type }) => (type === '3:1' ? edges[edge] : []))
    : edges.filter((edge) => edge.corners.some(isFoggy));
  const wanted = moves.filter((move) => {
    if (question === 'openingSettlement') {
      return sought.some((edge) => edge.corners.includes(move.at));
    }
    return question === 'openingLink'
      ? move.kind === 'ship'
      : move.type === 'MOVE_SHIP' && !hasSailed;
  });
  const view = { ...viewFor(play, seat), question };
  return chooseMove({
    bot: 'greedy',
    view,
    moves: wanted.length > 0 ? wanted : moves,
    seed: picture.moveCount,
  });
}

/** A game of Fog Islands played without a browser, to its end or until `isCutOff`. */
export function rehearse(seed: number, party, isCutOff?) {
  const scenario = readScenario(readFileSync(FILE, 'utf8'), FILE);
  const board = dealSetup(scenario, { seed, layout: 'fixed', listedAs: scenario.id });
  const setup = dealPlay(board, party, seed);
  const match = playOut(
    islandsGame,
    setup,
    seed,
    { choose: chooseMove },
    { standIn: sailor, isCutOff },
  );
  return { record: match.record(), play: playOf(match.picture()) };
}

const CARD_NAMES = {
  PLAY_KNIGHT: /^Knight/,
  PLAY_ROAD_BUILDING: /^Road Building/,
  PLAY_YEAR_OF_PLENTY: /^Year of Plenty/,
  PLAY_MONOPOLY: /^Monopoly/,
  BUY_CARD: /^Buy card/,
  ROLL: /^Roll$/,
  END_TURN: /^End turn$/,
};

export class PlayPage extends TablePage {
  readonly dialog;
  readonly hand;
  readonly log;

  constructor(
    page: Page,
    readonly seed: number,
  ) {
    super(page);
    this.dialog = page.getByRole('dialog');
    this.hand = page.getByRole('region', { name: 'Your hand' });
    this.log = page.getByRole('group', { name: 'What has happened' });
  }

  static async visit(page: Page, seed: number) {
    await useSettings(page, QUICK);
    await page.goto(`./#/islands?seed=${seed}`);
    return new PlayPage(page, seed);
  }

  static async resume(page: Page, record) {
    await page.addInitScript(
      ([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text),
      [`statecade.save.islands.seed-${record.seed}`, JSON.stringify(record)],
    );
    return PlayPage.visit(page, record.seed);
  }

  async moves() {
    const record = await savedRecord(this.page, `islands.seed-${this.seed}`);
    return record.moves.map(({ move }) => move);
  }

  async expectMoveCount(count: number) {
    await expect.poll(async () => (await this.moves()).length, { intervals: [20] }).toBe(count);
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

  /** Makes a record's move through the interface. A discard is only chosen, and not confirmed. */
  async make(move) {
    switch (move.type) {
      case 'BUILD':
        await this.use(new RegExp(`^${move.kind} costs`, 'i'));
        return this.pick(siteOf(move.kind), move.at);
      case 'MOVE_SHIP':
        await this.use(/^Move ship/);
        await this.pick('edge', move.from);
        return this.pick('edge', move.to);
      case 'MOVE_ROBBER':
      case 'MOVE_PIRATE':
        return this.pick('hex', move.hex);
      case 'TRADE_BANK':
        await this.use(/^Trade$/);
        await this.card(move.give, 'You give').click();
        return this.card(move.take, 'You get').click();
      case 'PLAY_MONOPOLY':
        await this.use(CARD_NAMES.PLAY_MONOPOLY);
        return this.card(move.resource).click();
      case 'TAKE':
      case 'DISCARD':
        return this.card(move.resource).click();
      case 'STEAL':
        return this.card(AGAINST_BOTS[move.from].name).click();
      default:
        return this.use(CARD_NAMES[move.type]);
    }
  }
}
