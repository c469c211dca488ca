/* What the screens draw of the full show's own parts, with no secret in it. */
import { inDollars, wrongGuessesOf } from '../../../machines/wheel';
import type { Bonus, Letter, Round, TossUp } from '../../../machines/wheel';
import type { Buzzer } from './TossUpStage';

export interface TossUpScene {
  readonly title: string;
  readonly stake: string;
  /** One for each person who takes part. */
  readonly buzzers: readonly Buzzer[];
}

export interface BonusScene {
  /** Only until one is chosen. */
  readonly categories?: readonly string[];
  readonly picks: readonly Letter[];
  readonly seconds: number | null;
  readonly wrongGuesses: readonly string[];
  /** Only once the envelope is open. */
  readonly result?: {
    readonly answer: string;
    readonly prize: number;
    readonly isWon: boolean;
    readonly verdict: string;
  };
}

export const isTieBreak = (round: Round): boolean => round.story[0]?.type === 'tieBreakOpened';

export function tossUpSceneOf(tossUp: TossUp): TossUpScene {
  const people = tossUp.seats.flatMap(({ name, bot }, seat) => (bot ? [] : { name, seat }));
  const buzzers = people.map((person, index) => ({
    ...person,
    key: String(index + 1),
    isLockedOut: tossUp.out.includes(person.seat),
  }));
  const hasBuzzed = (seat: number): boolean =>
    tossUp.story.some((happening) => happening.type === 'buzzed' && happening.seat === seat);
  return {
    title: isTieBreak(tossUp) ? 'Tie-break' : 'Toss-up',
    stake: isTieBreak(tossUp) ? 'For the win' : inDollars(tossUp.prize),
    // Whoever is out without having buzzed only watches this tie-break. The rest keep their keys.
    buzzers: buzzers.filter(({ seat, isLockedOut }) => !isLockedOut || hasBuzzed(seat)),
  };
}

function resultOf({ outcome, prize, puzzle, story }: Bonus): BonusScene['result'] {
  if (outcome === null) {
    return undefined;
  }
  const isWon = outcome.winner !== null;
  const loss = story.some(({ type }) => type === 'timeUp') ? 'Time’s up' : 'Not solved';
  return { answer: puzzle.answer, prize, isWon, verdict: isWon ? 'Won!' : loss };
}

export function bonusSceneOf(bonus: Bonus): BonusScene {
  return {
    categories: bonus.isChosen ? undefined : bonus.choices.map(({ category }) => category),
    picks: bonus.picks,
    seconds: bonus.seconds,
    wrongGuesses: wrongGuessesOf(bonus),
    result: resultOf(bonus),
  };
}
