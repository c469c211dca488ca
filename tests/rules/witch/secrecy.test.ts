import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLegalMoves, createRandom, MAX_SEED, seedState } from '../../../machines/kit';
import { deal, isPicture, sampleSetup, witch } from '../../../machines/witch';
import { startMatch } from '../../support/matches';
import { observe, seenIn } from '../../support/secrecy';
import { botTurnFor } from '../../../machines/witch/bots/view';
import { readShippedTheme, wordTheme } from './themes';

const witches = await readShippedTheme();
const themes = [
  witches,
  witches,
  { ...witches, pairing: 'twoPictures' },
  { ...witches, pairing: 'pictureAndName', hasNaming: false },
  await wordTheme(20),
];
const seeds = fc.integer({ min: 0, max: MAX_SEED });
const games = fc
  .record({
    seed: seeds,
    theme: fc.nat(themes.length - 1),
    level: fc.constantFrom('easyTiles', 'mediumTiles', 'hardTiles'),
    players: fc.integer({ min: 1, max: 4 }),
  })
  .map(({ seed, theme, ...choice }) => ({ seed, setup: deal(themes[theme], choice, seed) }));

const WAIT = 'wait';
const seatsOf = ({ players }) => [null, ...Array(players).keys()];

/** Every square and every name, and one of each that does not exist. */
const probesFor = ({ tiles, names }) => [
  ...[-1, ...tiles.keys()].map((square) => ({ type: 'FLIP', square })),
  ...[-1, ...names.keys()].map((name) => ({ type: 'NAME', name })),
];

function take(match, step) {
  const verdict = step === WAIT ? match.skipPause() : match.send(step);
  expect(verdict ?? { accepted: true }).toEqual({ accepted: true });
}

/** Random play would seldom name a pair, so this player often knows the twin and the name. */
function playFor(count, { setup, seed }) {
  const match = startMatch(witch, setup, seed);
  const random = createRandom(seed);
  const steps = [];
  while (steps.length < count && !witch.isFinished(match.snapshot())) {
    const { context, pause } = match.snapshot();
    const open = [...allLegalMoves(witch, match.snapshot()), ...(pause ? [WAIT] : [])];
    const held = context.tiles[context.turned[0]];
    const right = open.find(({ type, square, name }) =>
      type === 'NAME' ? name === setup.pairs[held].name : context.tiles[square] === held,
    );
    steps.push(right && random.float() < 0.6 ? right : random.pick(open));
    take(match, steps.at(-1));
  }
  return { steps, snapshots: match.log().map(({ snapshot }) => snapshot) };
}

/** By the rules, and not by the view that is under test. */
function faceUpSquares({ value, context: { tiles, turned, spent, finished, targets } }) {
  const named = [...tiles.keys()].filter((square) => finished.includes(tiles[square]));
  return [...turned, ...spent, ...named, ...(value.bonus ? targets : [])];
}

function shuffleWhere(items, isFree, random) {
  const shuffled = random.shuffle(items.filter(isFree));
  return items.map((item, place) => (isFree(item, place) ? shuffled.pop() : item));
}

/** Hands out the other names afresh, so a decoy may become somebody's name. */
function renamed({ pairs, names }, knownPairs, random) {
  const taken = knownPairs.map((pair) => pairs[pair].name);
  const free = random.shuffle([...names.keys()].filter((name) => !taken.includes(name)));
  return pairs.map((pair, number) =>
    knownPairs.includes(number) ? pair : { ...pair, name: free.pop() },
  );
}

/** Gives other pictures to the pairs that nobody can see. */
function repainted(pairs, shownTiles, random) {
  return pairs.map((pair, number) =>
    shownTiles.includes(number)
      ? pair
      : {
          ...pair,
          path: `${random.int(1, 99)}.svg`,
          altText: 'Another',
          twin: pair.twin && { text: 'Another' },
        },
  );
}

function withOtherSecrets(snapshot, random) {
  const { setup, tiles, finished, twinSquares } = snapshot.context;
  const faceUp = faceUpSquares(snapshot);
  const shownTiles = faceUp.map((square) => tiles[square]);
  const context = {
    ...snapshot.context,
    twinSquares: [...tiles.keys()].filter((square) =>
      faceUp.includes(square) ? twinSquares.includes(square) : random.float() < 0.5,
    ),
    random: seedState(random.pick([1, 2, 3])),
    tiles: shuffleWhere(tiles, (_, square) => !faceUp.includes(square), random),
    setup: {
      ...setup,
      tiles: random.shuffle(setup.tiles),
      pairs: repainted(renamed(setup, finished, random), shownTiles, random),
    },
  };
  return { ...snapshot, context };
}

test('at any point, no seat can tell if the covered tiles, the names or the generator are changed', () => {
  const phases = new Set();
  fc.assert(
    fc.property(games, seeds, (game, otherSeed) => {
      const random = createRandom(otherSeed);
      const probes = probesFor(game.setup);
      for (const snapshot of playFor(60, game).snapshots) {
        const seat = random.pick(seatsOf(game.setup));
        const seen = seenIn(witch, snapshot, seat, probes);
        expect(seenIn(witch, withOtherSecrets(snapshot, random), seat, probes)).toEqual(seen);
        phases.add(seen.view.phase);
      }
    }),
    { numRuns: 40 },
  );
  expect([...phases]).toEqual(
    expect.arrayContaining([
      'identify.asking',
      'identify.wrong',
      'bonus.peeking',
      'bomb.swapping',
      'bomb.redoing',
      'won',
    ]),
  );
});

/** Another deal that fits all that these snapshots showed. */
function dealThatFits({ setup, seed }, snapshots, otherSeed) {
  const random = createRandom(otherSeed);
  const shownTiles = snapshots.flatMap((snapshot) =>
    faceUpSquares(snapshot).map((square) => snapshot.context.tiles[square]),
  );
  const { everNamed, everMisnamed } = snapshots.at(-1).context;
  // What a bomb hits is seen by all, and it depends on the generator and on where the pictures lie.
  const hasBombed = snapshots.some(({ value }) => value.bomb);
  const isFree = (tile) => !shownTiles.includes(tile) && (isPicture(tile) || !hasBombed);
  return {
    seed: hasBombed ? seed : otherSeed,
    setup: {
      ...setup,
      tiles: shuffleWhere(setup.tiles, isFree, random),
      pairs: repainted(renamed(setup, [...everNamed, ...everMisnamed], random), shownTiles, random),
    },
  };
}

function allThatIsSeen({ setup, seed }, steps, seat) {
  const match = startMatch(witch, setup, seed);
  const look = observe(match, seat, probesFor(setup));
  return [look(), ...steps.map((step) => (take(match, step), look()))];
}

test('the face of an unlike tile is the same whichever tile is its twin', () => {
  for (const theme of themes.slice(2)) {
    const setup = deal(theme, { level: 'easyTiles', players: 1 }, 3);
    const faceIn = (dealt) => {
      const match = startMatch(witch, dealt);
      take(match, { type: 'FLIP', square: setup.tiles.indexOf(0) });
      return witch.viewFor(match.snapshot(), 0);
    };
    // The same board, with its pairs numbered the other way round.
    const last = setup.pairs.length - 1;
    const tiles = setup.tiles.map((tile) => (isPicture(tile) ? last - tile : tile));
    expect(faceIn({ ...setup, tiles, pairs: setup.pairs.toReversed() })).toEqual(faceIn(setup));
  }
});

test('a bot is told nothing of a tile that was never turned, even one that a bonus has shown', () => {
  fc.assert(
    fc.property(games, seeds, (game, otherSeed) => {
      const random = createRandom(otherSeed);
      const bots = Array(game.setup.players).fill('perfect');
      const { snapshots } = playFor(30, game);
      const turnedTiles = new Set();
      for (const { context } of snapshots) {
        context.turned.forEach((square) => turnedTiles.add(context.tiles[square]));
        const table = { ...context, setup: { ...context.setup, bots } };
        const isUnturned = (_, square) => !context.seen.includes(square);
        const other = {
          ...table,
          tiles: shuffleWhere(table.tiles, isUnturned, random),
          setup: { ...table.setup, pairs: renamed(table.setup, [...turnedTiles], random) },
        };
        expect(botTurnFor(other)).toEqual(botTurnFor(table));
        botTurnFor(table)?.view.remembered.forEach(({ pair }) =>
          expect(turnedTiles).toContain(pair),
        );
      }
    }),
    { numRuns: 10 },
  );
});

test('two deals that differ only in what was never shown give the same views, cues and refusals', () => {
  fc.assert(
    fc.property(games, fc.nat(16), seeds, (game, count, otherSeed) => {
      const { steps, snapshots } = playFor(count, game);
      const other = dealThatFits(game, snapshots, otherSeed);
      const seat = createRandom(otherSeed).pick(seatsOf(game.setup));
      expect(allThatIsSeen(other, steps, seat)).toEqual(allThatIsSeen(game, steps, seat));
    }),
    { numRuns: 30 },
  );
});

test('a seat is offered just the moves that it is not refused', () => {
  fc.assert(
    fc.property(games, (game) => {
      const probes = probesFor(game.setup);
      for (const snapshot of playFor(60, game).snapshots) {
        for (const seat of seatsOf(game.setup)) {
          const { view, refusals } = seenIn(witch, snapshot, seat, probes);
          expect(view.moves).toEqual(probes.filter((_, index) => !refusals[index]));
        }
      }
    }),
    { numRuns: 10 },
  );
});

test('a face-up picture gives its clue away only if its theme has no other words for it', () => {
  const match = startMatch(witch, sampleSetup);
  [1, 3].forEach((square) => take(match, { type: 'FLIP', square }));
  const { squares } = witch.viewFor(match.snapshot(), null);
  expect([squares[1].face, squares[3].face]).toMatchObject([
    { altText: 'A young scholar reads a glowing spellbook.', clue: null, name: null },
    { altText: null, clue: 'Flies parcels about on her broom.', name: null },
  ]);
});
