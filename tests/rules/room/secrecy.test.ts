/*
 * A whole game is played in one room. Its moves are then made in a twin room, whose deal differs in a
 * secret. A seat and a watcher must get the same bytes from both, until the rules show that secret.
 */
import { describe, expect, it } from 'vitest';
import { digestOf } from '../../../machines/kit';
import { puzzlesIn } from '../../../machines/wheel/rules/setup';
import { ROOM_RULES, think } from '../../../tools/server/games';
import { PLANS } from '../../support/room-plans';
import { openTestRoom } from './test-room';

/** Plays in steps of one move at most. Each step has what the first seat and a watcher got in it. */
async function capture(id, options, choose, mostSteps = 5000) {
  const test = openTestRoom(id, options);
  const devices = await test.start('Ann', 'Bob', 'Cy', 'Wes');
  const [ann, , , watcher] = devices;
  const { deal } = test.stored.find((entry) => entry.deal);
  const steps = [];
  while (steps.at(-1)?.phase !== 'over' && steps.length < mostSteps) {
    const made = await choose({ devices, deal, step: steps.length });
    if (made) {
      devices[made.seat].send(devices[made.seat].moveOf(made.move), `step ${steps.length}`);
    }
    await test.wait(options.pace ? 1000 : 200);
    const texts = [ann, watcher].flatMap((device) => device.texts.splice(0));
    const bytes = texts.filter((text) => !/^\[\d+,\{"type":"record"/.test(text)).join('\n');
    steps.push({ made, bytes, view: watcher.view, phase: watcher.room.phase });
  }
  return { id, options, deal, steps, all: steps.map(({ bytes }) => bytes).join('\n') };
}

/** The first step before `shownAt` in which the twin's bytes differ, or -1. */
async function firstDifference(game, change, { shownAt, seed, rules = ROOM_RULES.get(game.id) }) {
  const setup = structuredClone(game.deal.setup);
  change(setup);
  expect(seed ?? setup).not.toEqual(game.deal.setup);
  const options = { ...game.options, seed, rules: { ...rules, deal: () => setup } };
  const twin = await capture(game.id, options, ({ step }) => game.steps[step].made, shownAt);
  return twin.steps.findIndex(({ bytes }, step) => bytes !== game.steps[step].bytes);
}

async function expectHidden(game, change, isShown = () => false, seed = undefined) {
  const found = game.steps.findIndex(isShown);
  const shownAt = found < 0 ? game.steps.length : found;
  expect(await firstDifference(game, change, { shownAt, seed })).toBe(-1);
  return shownAt;
}

function expectWholeAndSeedless({ steps, all, deal }) {
  expect(steps.at(-1).phase).toBe('over');
  const words = Buffer.from(deal.seed, 'hex');
  for (const secret of [deal.seed, words.readInt32BE(0), words.readInt32BE(12), digestOf('Bob')]) {
    expect(all).not.toContain(String(secret));
  }
}

/** Each seat's bot plays from its own view, and makes only the moves that `may` allows. */
function byBots(id, level, may = () => true) {
  const bots = [0, 1, 2].map((seat) => ROOM_RULES.get(id).createStandIn(seat, level));
  return async ({ devices }) => {
    bots.forEach((bot, seat) => bot.watch?.(devices[seat].view));
    const [seat] = devices[0].view.toMove;
    if (seat !== undefined && !devices[0].view.pause) {
      const { view } = devices[seat];
      const moves = view.moves.filter((move) => may(move, seat));
      return {
        seat,
        move: await bots[seat].choose({ ...view, moves }, (asked) => think(id, asked)),
      };
    }
  };
}

describe('the memory game', async () => {
  const { theme } = PLANS.witch;
  const paths = [
    ...Object.values(theme.art),
    ...theme.characters.flatMap(({ portraits }) => portraits.map(({ basename }) => basename)),
  ];
  const pictures = paths.map((path) => ({ path, id: digestOf(path) }));
  const options = { plan: { ...PLANS.witch, players: 3 }, pictures, pace: 1 };
  const game = await capture('witch', options, byBots('witch'));
  const { tiles, pairs } = game.deal.setup;
  const isTouched = ({ view }, square) =>
    view.squares[square].face || view.targets.includes(square);
  const touchedAt = (square) => game.steps.findIndex((step) => isTouched(step, square));
  const swap = (one, other) => (setup) => {
    [setup.tiles[one], setup.tiles[other]] = [setup.tiles[other], setup.tiles[one]];
  };
  const lastFirst = [...tiles.keys()].sort((one, other) => touchedAt(other) - touchedAt(one));

  it('sends no seed, and no picture’s path', () => {
    expectWholeAndSeedless(game);
    expect(paths.filter((path) => game.all.includes(path))).toEqual([]);
    expect(game.all).toContain(`room:${digestOf(pairs[0].path)}`);
  });

  it.each([0, 3, 6])('hides where two tiles lie (%i)', async (place) => {
    const one = lastFirst[place];
    const other = lastFirst.slice(place).find((square) => tiles[square] !== tiles[one]);
    const isShown = (step) => isTouched(step, one) || isTouched(step, other);
    expect(await expectHidden(game, swap(one, other), isShown)).toBeGreaterThan(2);
  });

  it('hides whom each picture shows', async () => {
    const rename = (setup) =>
      setup.pairs.forEach((pair, place) => {
        pair.name = pairs[(place + 1) % pairs.length].name;
      });
    const isShown = ({ view, made }) =>
      made?.move.type === 'NAME' || view.squares.some(({ face }) => face?.clue);
    await expectHidden(game, rename, isShown);
  });

  it('would be caught if a view gave a hint of the tiles', async () => {
    const honest = ROOM_RULES.get('witch');
    const viewFor = (snapshot, seat) => ({
      ...honest.game.viewFor(snapshot, seat),
      hint: digestOf(snapshot.context.tiles.join()),
    });
    const rules = { ...honest, game: { ...honest.game, viewFor } };
    const leaky = await capture('witch', { ...options, rules }, byBots('witch'), 3);
    const other = tiles.findIndex((tile) => tile !== tiles[0]);
    expect(await firstDifference(leaky, swap(0, other), { shownAt: 3, rules })).toBe(0);
  });
});

describe('the wheel', async () => {
  // Nobody calls a Q or a Z, so either can hide in an answer.
  const puzzles = [...'BCDFGHJKLMNP'].map((letter) => ({
    category: `KIND ${letter}`,
    answer: `${letter}ARQ TESTS RIOT`,
  }));
  function byKnowing({ devices, step }) {
    const { toMove, round, question } = devices[0].view;
    const seat = toMove[step % toMove.length] ?? 0;
    const { moves } = devices[seat].view;
    const { answer } = puzzles.find(({ category }) => category === round.category) ?? {};
    const offered = (type) => moves.find((move) => move.type === type);
    const maySolve = round.called.length > 2 || round.areConsonantsGone;
    const move =
      (offered('ANSWER') && { type: 'ANSWER', text: answer }) ??
      (maySolve ? offered('SOLVE') : undefined) ??
      moves.find(({ letter }) => letter !== 'Q' && letter !== 'Z');
    const waits = question === 'buzz' && !/[A-Z]/.test(round.board);
    return move && !waits ? { seat, move } : undefined;
  }
  const game = await capture('wheel', { plan: { ...PLANS.wheel, puzzles }, pace: 1 }, byKnowing);
  const dealt = puzzlesIn(game.deal.setup);
  const endOf =
    ({ category }) =>
    ({ view: { round } }) =>
      round.category === category && round.outcome;

  it('sends no seed, and no answer before its puzzle ends', () => {
    expectWholeAndSeedless(game);
    const firstSent = ({ answer }) => game.steps.findIndex(({ bytes }) => bytes.includes(answer));
    expect(dealt.map(firstSent)).toEqual(
      dealt.map((puzzle) => game.steps.findIndex(endOf(puzzle))),
    );
    expect(dealt.filter((puzzle) => firstSent(puzzle) > 0)).toHaveLength(7);
  });

  it.each([...dealt.keys()])('hides a letter of puzzle %i', async (place) => {
    function change(setup) {
      const puzzle = puzzlesIn(setup)[place];
      puzzle.answer = puzzle.answer.replace('Q', 'Z');
    }
    const { category } = dealt[place];
    const isShown = ({ view: { round } }) =>
      round.category === category && round.board.includes('Q');
    await expectHidden(game, change, isShown);
  });

  it('hides the envelope', async () => {
    const change = (setup) => (setup.fullShow.bonus.prize += 1);
    await expectHidden(game, change, ({ view }) => view.round.bonus?.prize);
  });
});

describe('the islands', async () => {
  // The first seat buys no card and nobody plays one, so what the others hold stays theirs.
  const may = ({ type }, seat) => !type.startsWith('PLAY') && (seat > 0 || type !== 'BUY_CARD');
  const game = await capture('islands', {}, byBots('islands', 'greedy', may));

  it('sends no seed', () => expectWholeAndSeedless(game));

  it('hides the deck and the rivals’ cards for the whole game', async () => {
    expect(game.steps.at(-1).view.standings.some(({ developments }) => developments > 0)).toBe(
      true,
    );
    function change({ play }) {
      // A point card would change when the game ends.
      const movable = [...play.deck.keys()].filter((place) => !/point/i.test(play.deck[place]));
      const cards = movable.map((place) => play.deck[place]).reverse();
      movable.forEach((place, order) => (play.deck[place] = cards[order]));
    }
    expect(await expectHidden(game, change)).toBe(game.steps.length);
  });

  it('hides what lies under the fog', async () => {
    const fogIn = ({ view }) => view.position.board.tiles.filter((tile) => !tile).length;
    const change = (setup) => [setup.fogTerrains, setup.fogTokens].map((stack) => stack.reverse());
    const isShown = (step) => fogIn(step) < fogIn(game.steps[0]);
    expect(await expectHidden(game, change, isShown)).toBeGreaterThan(1);
  });

  it('hides the seed until the dice are thrown', async () => {
    const isShown = ({ made }) => made?.move.type === 'ROLL';
    expect(await expectHidden(game, () => undefined, isShown, 'another')).toBeGreaterThan(10);
  });
});
