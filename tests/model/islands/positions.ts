/* Points in a game at the cove, for the screen's flows to start from. It is Red's turn in each. */
import { islandsGame, NO_CARDS } from '../../../machines/islands';
import { PlayPage } from '../../e2e/islands/play-page';
import { follow } from '../harness/paths';
import { WAIT } from '../harness/model';
import { startAtHome } from '../shell/stage';
import { cove, OPENING, ROLL, seedThatRolls } from './cove';

const END_TURN = { type: 'END_TURN' };
const BUY_CARD = { type: 'BUY_CARD' };
const cards = (resource) => ({ wood: 0, brick: 0, sheep: 0, wheat: 0, ore: 0, [resource]: 1 });

const POSITIONS = {
  roll: [cove(), [5], []],
  action: [cove(), [5], ROLL],
  reply: [cove(), [5], [...ROLL, { type: 'OFFER', give: cards('wheat'), take: cards('sheep') }]],
  openReply: [
    cove(),
    [5],
    [...ROLL, { type: 'OFFER', give: NO_CARDS, take: cards('sheep'), isOpen: true }],
  ],
  discard: [cove({ house: { discardLimit: 2 } }), [7], [{ type: 'ROLL' }, WAIT]],
  monopoly: [
    cove({ deck: ['monopoly'] }),
    [9, 9, 9, 5],
    [...ROLL, BUY_CARD, END_TURN, ...ROLL, END_TURN, ...ROLL, END_TURN, ...ROLL],
  ],
  won: [cove({ house: { targetScore: 3 }, deck: ['point'] }), [9], [...ROLL, BUY_CARD]],
};

export const playPage = (page) => new PlayPage(page, 1);

export async function resumeAt({ page }: PlayPage, position: keyof typeof POSITIONS) {
  const [setup, rolls, steps] = POSITIONS[position];
  const start = { name: position, setup, seed: seedThatRolls(...rolls) };
  const record = follow(islandsGame, { start, steps: [...OPENING, ...steps] }).record();
  // By then the last pauses have run out.
  await startAtHome(page, { islands: JSON.stringify({ ...record, playTime: 60_000 }) });
  await page.goto('#/islands');
}

/** The same, with the cover lifted. */
export async function takeOverAt(game: PlayPage, position: keyof typeof POSITIONS) {
  await resumeAt(game, position);
  await game.button('Show my hand').click();
}
