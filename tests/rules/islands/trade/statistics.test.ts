/* The figures of the end screen, against whole games as they were really played. */
import { describe, expect, test } from 'vitest';
import {
  chooseMove,
  colourOf,
  COSTS,
  countCards,
  dealPlay,
  islandsGame,
  playOf,
} from '../../../../machines/islands';
import { productionOf } from '../../../../machines/islands/rules/board/production';
import { playOut } from '../../../../machines/kit';
import { resultOf } from '../../../../src/islands/play/results/result';
import { cardTallies } from '../../../../src/islands/play/results/statistics';
import { scenarioOf, setupOf, SHIPPED } from '../boards';
import { cards, MIDDLE, positionWith } from '../positions';

const BOTS = ['normal', 'greedy', 'normal', 'easy', 'greedy', 'easy'];
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

/** What each seat would have got from a roll with the robber off the board, less what it was due. */
function blockedBy({ board, players }, total) {
  const dueOn = (laid, seat) =>
    sum(
      productionOf(laid, total).claims.flatMap(({ colour, count }) =>
        colour === colourOf(seat) ? count : [],
      ),
    );
  return players.map((_, seat) => dueOn({ ...board, robber: null }, seat) - dueOn(board, seat));
}

/** What left a hand in the ways that the results do not count: building, buying and a rival's Monopoly. */
function uncounted(log, seat) {
  let [count, freeLinks] = [0, 0];
  for (const event of log.slice(log.findIndex(({ type }) => type === 'turnBegan'))) {
    const costOf = (good) => (event.seat === seat ? countCards(COSTS[good]) : 0);
    if (event.type === 'played' && event.card === 'roadBuilding') {
      freeLinks = 2;
    } else if (event.type === 'built') {
      const isFree = freeLinks > 0 && ['road', 'ship'].includes(event.kind);
      count += isFree ? 0 : costOf(event.kind);
      freeLinks = isFree ? freeLinks - 1 : 0;
    } else if (['turnBegan', 'rolled', 'shipMoved'].includes(event.type)) {
      freeLinks = 0;
    }
    count += event.type === 'bought' ? costOf('development') : (event.taken?.[seat] ?? 0);
  }
  return count;
}

function playedOut(id, seed) {
  const seats = BOTS.slice(0, scenarioOf(id).players).map((bot, seat) => ({
    name: `${seat}`,
    bot,
  }));
  const setup = dealPlay(setupOf(id, 'fixed', seed), { seats }, seed);
  const rolledOn = [];
  function choose(request) {
    const move = chooseMove(request);
    rolledOn.push(...(move.type === 'ROLL' ? [request.view.position] : []));
    return move;
  }
  const snapshot = playOut(islandsGame, setup, seed, { choose }).snapshot();
  const totals = playOf(snapshot).log.flatMap(({ type, total }) =>
    type === 'rolled' ? total : [],
  );
  return { snapshot, blocked: totals.map((total, roll) => blockedBy(rolledOn[roll], total)) };
}

describe.each(SHIPPED)('a whole game on %s', (id) => {
  test(
    'has cards that add up to each hand, and points that add up to each score',
    { timeout: 120_000 },
    () => {
      const { snapshot, blocked } = playedOut(id, 3);
      const { standings } = resultOf(islandsGame.viewFor(snapshot, null));
      playOf(snapshot).position.players.forEach(({ hand }, seat) => {
        const { cards: tally, points, total } = standings.find(({ name }) => name === `${seat}`);
        const came = tally.gained + tally.tradedIn;
        const went =
          tally.tradedOut + tally.stolen + tally.discarded + uncounted(playOf(snapshot).log, seat);
        expect(came - went).toBe(countCards(hand));
        expect(tally.blocked).toBe(sum(blocked.map((bySeat) => bySeat[seat])));
        expect([sum(Object.values(points)), total]).toEqual(
          Array(2).fill(islandsGame.scores(snapshot)[seat]),
        );
      });
      expect(resultOf(islandsGame.viewFor(snapshot, 1)).standings).toEqual(standings);
    },
  );
});

describe('a tally', () => {
  const { board } = positionWith({ tiles: { [MIDDLE.id]: { terrain: 'ore', number: 8 } } });
  const own = (type, more) => ({ type, seat: 0, ...more });
  const built = (kind, at = MIDDLE.corners[0]) => own('built', { kind, at });
  const [TURN, EIGHT] = [own('turnBegan'), own('rolled', { total: 8 })];
  const trade = { give: cards({ wood: 2 }), take: cards({ ore: 1 }) };

  // prettier-ignore
  test.each([
    ['a Monopoly and a robbery are gains', [own('monopolised', { taken: [0, 3] }), own('stole', { from: 1 })], { gained: 4 }],
    ['the robber blocks from where it starts', [built('settlement'), TURN, EIGHT, built('city'), EIGHT], { blocked: 3 }],
    ['the robber blocks no more once it has left', [built('settlement'), own('robberMoved', { hex: 0 }), EIGHT], { blocked: 0 }],
    ['a partner’s trade is the other way round', [{ type: 'traded', seat: 1, partner: 0, ...trade }], { tradedIn: 2, tradedOut: 1 }],
    ['a Monopoly is not the robber’s doing', [{ type: 'monopolised', seat: 1, taken: [3, 0] }], { gained: 0, stolen: 0 }],
    ['a card counts as stolen without its kind', [{ type: 'stole', seat: 1, from: 0 }], { stolen: 1, discarded: 0 }],
  ])('%s', (_, log, expected) => {
    expect(cardTallies(log, 2, { ...board, robber: MIDDLE.id })[0]).toMatchObject(expected);
  });
});
