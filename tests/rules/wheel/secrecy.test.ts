/* Change an answer, a later puzzle, the prize, the seed or the generator, and no seat can tell. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { enqueueActions } from 'xstate';
import { allLegalMoves, createRandom, seedState } from '../../../machines/kit';
import { dealShow, ENGLISH, letterOf, roundIn, wheelGame } from '../../../machines/wheel';
import { startMatch } from '../../support/matches';
import { observe, seenIn } from '../../support/secrecy';

const SEATS = [
  { name: 'Red' },
  { name: 'Maple', bot: { personality: 'bold', difficulty: 'easy' } },
  { name: 'Blue' },
];
const VIEWERS = [null, ...SEATS.keys()];

const PUZZLES = [
  'CRÈME BRÛLÉE',
  "NEW YEAR'S EVE",
  'ROUTE 66',
  'JACK-IN-THE-BOX',
  'RHYTHM AND BLUES',
  'SALT & PEPPER',
  'HUMPBACK WHALE',
  'PHOTO FINISH',
  'TOWN SQUARE',
  'JIGSAW PUZZLE',
].map((answer, index) => ({ category: `CATEGORY ${index}`, answer }));

const PROBES = [
  ...'START CONTINUE SPIN BUY_VOWEL SOLVE CANCEL PASS WAIT TURN_CELL TIME_UP'
    .split(' ')
    .map((type) => ({ type })),
  ...[...'AEUTSZ'].map((letter) => ({ type: 'CALL', letter })),
  ...[0, 1, 2, 3].flatMap((index) => [
    { type: 'BUZZ', seat: index },
    { type: 'PICK', place: index },
  ]),
  ...PUZZLES.slice(0, 3).map(({ answer }) => ({ type: 'ANSWER', text: answer })),
];

const deal = (format, seed) => dealShow({ puzzles: PUZZLES, seats: SEATS, seed, format });

/** One step of random play: a move, or the end of a pause. Half of the answers are right. */
function chooseStep(snapshot, random) {
  const moves = allLegalMoves(wheelGame, snapshot);
  if (moves.length === 0 || (snapshot.pause && random.int(0, 5) > 0)) {
    return undefined;
  }
  const move = random.pick(moves);
  const isRight = move.type === 'ANSWER' && random.int(0, 1) === 1;
  return isRight ? { ...move, text: roundIn(snapshot).puzzle.answer } : move;
}

const takeStep = (match, move) => (move ? match.send(move, 'inspector') : match.skipPause());

function playToTheEnd(setup, seed) {
  const match = startMatch(wheelGame, setup, seed);
  const random = createRandom(seed);
  const steps = [];
  while (!wheelGame.isFinished(match.snapshot())) {
    steps.push(chooseStep(match.snapshot(), random));
    takeStep(match, steps.at(-1));
  }
  return { steps, snapshots: match.log().map(({ snapshot }) => snapshot) };
}

/** The same board, with other letters behind those that `isHidden` picks. */
function respell(answer, isHidden, letters, random) {
  return [...answer]
    .map((cell, place) =>
      letterOf(ENGLISH, cell) && isHidden(cell, place) ? random.pick(letters) : cell,
    )
    .join('');
}

const anyPuzzle = (random) => ({
  category: `OTHER ${random.int(0, 99)}`,
  answer: respell(random.pick(PUZZLES).answer, () => true, [...ENGLISH.letters], random),
});

/** A set-up that agrees with this one only in the puzzles that `keep` gives back. */
function redeal(setup, keep, keepsPrize, random) {
  const swap = (puzzle) => keep(puzzle) ?? anyPuzzle(random);
  const swapAll = (plans) => plans.map((plan) => ({ ...plan, puzzle: swap(plan.puzzle) }));
  const { fullShow } = setup;
  return {
    ...setup,
    rounds: swapAll(setup.rounds),
    fullShow: fullShow && {
      ...fullShow,
      tossUps: swapAll(fullShow.tossUps),
      tieBreak: swap(fullShow.tieBreak),
      bonus: {
        ...fullShow.bonus,
        prize: fullShow.bonus.prize + (keepsPrize ? 0 : random.int(1, 9999)),
        choices: fullShow.bonus.choices.map((choice) => ({
          ...swap(choice),
          category: choice.category,
        })),
      },
    },
  };
}

function withOtherSecrets(round, isOnTheBoard, random) {
  const { puzzle, called, unturned, outcome, choices } = round;
  const isHidden = (cell, place) =>
    !outcome && (unturned ? unturned.includes(place) : !called.includes(letterOf(ENGLISH, cell)));
  const uncalled = [...ENGLISH.letters].filter((letter) => !called.includes(letter));
  return {
    ...round,
    random: seedState(random.int(0, 1e9)),
    puzzle: isOnTheBoard
      ? { ...puzzle, answer: respell(puzzle.answer, isHidden, uncalled, random) }
      : anyPuzzle(random),
    ...(unturned && { unturned: random.shuffle(unturned) }),
    ...(choices && {
      choices: choices.map(({ category }) => ({ ...anyPuzzle(random), category })),
      prize: round.prize + (outcome ? 0 : random.int(1, 9999)),
    }),
  };
}

/** The same snapshot, with every secret in every context changed. */
function scramble(snapshot, random) {
  const change = (round) =>
    withOtherSecrets(round, snapshot.value !== 'Idle' && round.isChosen !== false, random);
  const { setup, round } = snapshot.context;
  return {
    ...snapshot,
    context: {
      ...snapshot.context,
      seed: random.int(0, 1e9),
      setup: redeal(setup, () => undefined, false, random),
      round: change(round),
    },
    children: snapshot.children.map((child) => ({ ...child, context: change(child.context) })),
  };
}

function checkSnapshots(game, format, seed) {
  const random = createRandom(seed);
  for (const snapshot of playToTheEnd(deal(format, seed), seed).snapshots) {
    const seat = random.pick(VIEWERS);
    const [real, other] = [snapshot, scramble(snapshot, random)];
    expect(seenIn(game, other, seat, PROBES)).toEqual(seenIn(game, real, seat, PROBES));
  }
}

/**
 * A twin of a game up to some step, dealt with other secrets. In the puzzle that is then in play,
 * two consonants that nobody has called or seen change places, so all that has happened still fits.
 */
function twinOf(setup, snapshots, random) {
  const rounds = snapshots.filter(({ value }) => value !== 'Idle').map(roundIn);
  const shown = rounds.filter(({ isChosen }) => isChosen !== false);
  const last = shown.at(-1);
  const seen = last && wheelGame.viewFor(snapshots.at(-1), null).round.board.normalize('NFD');
  const unknown = [...'BCDFGHJKLMNPQRSTVWXYZ'].filter(
    (letter) => last && ![...seen, ...last.called, ...(last.picks ?? [])].includes(letter),
  );
  const [one, other] = random
    .shuffle(unknown)
    .sort((a, b) => last.puzzle.answer.includes(b) - last.puzzle.answer.includes(a));
  const exchange = (cell) => ({ [one]: other, [other]: one })[cell] ?? cell;

  function keep(puzzle) {
    if (puzzle.answer === last?.puzzle.answer && !last.outcome && other) {
      return { ...puzzle, answer: [...puzzle.answer].map(exchange).join('') };
    }
    return shown.some((round) => round.puzzle.answer === puzzle.answer) ? puzzle : undefined;
  }
  return redeal(setup, keep, last?.kind === 'bonus' && last.outcome !== null, random);
}

function checkTwins(game, format, seed, share) {
  const random = createRandom(seed);
  const setup = deal(format, seed);
  const { steps, snapshots } = playToTheEnd(setup, seed);
  const length = Math.floor(share * steps.length);
  const seat = random.pick(VIEWERS);
  const [real, twin] = [setup, twinOf(setup, snapshots.slice(0, length + 1), random)].map((one) => {
    const match = startMatch(game, one, seed);
    const look = observe(match, seat, PROBES);
    return steps.slice(0, length).map((step) => {
      takeStep(match, step);
      return look();
    });
  });
  expect(twin).toEqual(real);
}

const seeds = fc.nat();
const shares = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
const holds = (property) => fc.assert(property, { numRuns: 12, endOnFailure: true });

describe.each(['plain', 'full'])('in the %s format', { timeout: 120_000 }, (format) => {
  test('no view or refusal changes with the secrets in a snapshot', () => {
    holds(fc.property(seeds, (seed) => checkSnapshots(wheelGame, format, seed)));
  });

  test('a game dealt with other secrets gives the same views, cues and refusals', () => {
    holds(fc.property(seeds, shares, (seed, share) => checkTwins(wheelGame, format, seed, share)));
  });
});

describe('a leak is caught', { timeout: 120_000 }, () => {
  const leaking = (secretIn) => ({
    ...wheelGame,
    viewFor: (snapshot, seat) => ({
      ...wheelGame.viewFor(snapshot, seat),
      leak: secretIn(snapshot) ?? null,
    }),
  });

  test.each([
    ['one hidden letter', (snapshot) => snapshot.children[0]?.context.puzzle.answer[1]],
    ['a later puzzle', ({ context }) => context.setup.rounds.at(-1).puzzle.category],
    ['the prize', (snapshot) => roundIn(snapshot).choices && roundIn(snapshot).prize],
    ['an answer that was not chosen', (snapshot) => roundIn(snapshot).choices?.at(-1).answer],
    ['the next cell to turn', (snapshot) => roundIn(snapshot).unturned?.[0]],
    ['the seed', ({ context }) => context.seed],
    ['the generator', (snapshot) => roundIn(snapshot).random],
  ])('in a view, of %s', (_, secretIn) => {
    expect(() => checkSnapshots(leaking(secretIn), 'full', 1)).toThrow(/to deeply equal/);
  });

  test('in a cue', () => {
    const { openTossUp } = wheelGame.machine.implementations.actions;
    const openAndTellPrize = enqueueActions(({ context, enqueue }) => {
      enqueue(openTossUp);
      enqueue.emit({ type: 'leak', prize: context.setup.fullShow.bonus.prize });
    });
    const machine = wheelGame.machine.provide({ actions: { openTossUp: openAndTellPrize } });
    expect(() => checkTwins(wheelGame, 'full', 1, 0.1)).not.toThrow();
    expect(() => checkTwins({ ...wheelGame, machine }, 'full', 1, 0.1)).toThrow(/to deeply equal/);
  });
});
