/* Each kind of puzzle as it stands before its first move. */
import { createRandom, seedApart, seedState } from '../../kit';
import type { Seed } from '../../kit';
import type { WheelCue } from './events';
import { letterOf } from './letters';
import type { Puzzle } from './puzzle';
import { logEvent } from './round';
import type { Bonus, Round, SpunRound, TossUp } from './round';
import { alphabetIn } from './setup';
import type { WheelSetup } from './setup';

interface Deal {
  readonly setup: WheelSetup;
  readonly seed: Seed;
}

function planned<Plan>(plan: Plan | undefined, name: string): Plan {
  if (plan === undefined) {
    throw new RangeError(`This show has no ${name}.`);
  }
  return plan;
}

function blank(
  { setup, seed }: Deal,
  name: string,
  puzzle: Puzzle,
  seat: number,
): Omit<Round, 'kind'> {
  return {
    puzzle,
    alphabet: alphabetIn(setup),
    wedges: setup.rounds[0]?.wedges ?? [],
    seats: setup.seats,
    prices: setup.prices,
    // A generator for each puzzle, so that no other part of a show can shift its draws.
    random: seedState(seedApart(seed, `${seed}/${name}`)),
    seat,
    money: setup.seats.map(() => 0),
    called: [],
    spin: null,
    stuckTurns: 0,
    log: [],
    outcome: null,
  };
}

/** The puzzle that the set-up has for a place, or else one of its spares. */
function puzzleFor({ setup }: Deal, dealt: Puzzle, spare: number | undefined): Puzzle {
  return setup.spares?.[spare ?? -1] ?? dealt;
}

export function openRound(deal: Deal, index: number, firstSeat: number, spare?: number): SpunRound {
  const { rounds, seats, prices, fullShow } = deal.setup;
  const { puzzle: dealt, wedges } = planned(rounds[index], `round ${index + 1}`);
  const puzzle = puzzleFor(deal, dealt, spare);
  const round = {
    ...blank(deal, `round/${index}`, puzzle, (firstSeat + index) % seats.length),
    wedges,
  };
  const opening = {
    category: puzzle.category,
    place: index,
    ...(spare !== undefined && { spare }),
  };
  if (fullShow && index === rounds.length - 1) {
    const extra = fullShow.finalSpinExtra;
    const finalSpin: SpunRound = {
      ...round,
      kind: 'finalSpin',
      extra,
      prices: { ...prices, vowel: 0 },
    };
    return logEvent(finalSpin, { type: 'finalSpinOpened', ...opening });
  }
  return logEvent<SpunRound>({ ...round, kind: 'round', extra: 0 }, { type: 'opened', ...opening });
}

function tossUpOf(round: Omit<Round, 'kind'>, prize: number, out: readonly number[]): TossUp {
  const cells = [...round.puzzle.answer].flatMap((character, place) =>
    letterOf(round.alphabet, character) ? place : [],
  );
  const unturned = createRandom(round.random).shuffle(cells);
  return { ...round, kind: 'tossUp', prize, unturned, out, waiting: [] };
}

export function openTossUp(deal: Deal, index: number, spare?: number): TossUp {
  const { puzzle: dealt, prize } = planned(
    deal.setup.fullShow?.tossUps[index],
    `toss-up ${index + 1}`,
  );
  const puzzle = puzzleFor(deal, dealt, spare);
  const tossUp = tossUpOf(blank(deal, `tossUp/${index}`, puzzle, 0), prize, []);
  return logEvent(tossUp, {
    type: 'tossUpOpened',
    category: puzzle.category,
    place: index,
    prize,
    ...(spare !== undefined && { spare }),
  });
}

export function openTieBreak(deal: Deal, leaders: readonly number[]): TossUp {
  const puzzle = planned(deal.setup.fullShow?.tieBreak, 'tie-break');
  const others = [...deal.setup.seats.keys()].filter((seat) => !leaders.includes(seat));
  const tossUp = tossUpOf(blank(deal, 'tieBreak', puzzle, leaders[0] ?? 0), 0, others);
  return logEvent(tossUp, { type: 'tieBreakOpened', category: puzzle.category, place: 0 });
}

export function openBonus(deal: Deal, seat: number): Bonus {
  const plan = planned(deal.setup.fullShow?.bonus, 'bonus round');
  const round = blank(deal, 'bonus', planned(plan.choices[0], 'bonus puzzle'), seat);
  return logEvent<Bonus>(
    { ...round, ...plan, kind: 'bonus', isChosen: false, picks: [] },
    { type: 'bonusOpened' },
  );
}

/** The puzzle that a cue has just put on the board, for whoever holds the set-up. */
export function puzzleShownBy(
  cue: WheelCue,
  { rounds, fullShow, spares }: WheelSetup,
): Puzzle | undefined {
  if ('spare' in cue) {
    return spares?.[cue.spare ?? -1];
  }
  switch (cue.type) {
    case 'opened':
    case 'finalSpinOpened':
      return rounds[cue.place]?.puzzle;
    case 'tossUpOpened':
      return fullShow?.tossUps[cue.place]?.puzzle;
    case 'tieBreakOpened':
      return fullShow?.tieBreak;
    case 'categoryPicked':
      return fullShow?.bonus?.choices[cue.place];
    default:
      return undefined;
  }
}
