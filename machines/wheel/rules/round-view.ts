import type { Alphabet } from './alphabet';
import type { RoundEvent } from './events';
import { playsByHunch } from './hunch';
import type { Letter } from './letters';
import type { Unit } from './money';
import { consonantValue, hasLogged, isBotsTurn, maskedPuzzle } from './round';
import type { Bonus, Outcome, Round, TossUp } from './round';
import type { Spin } from './spin';
import type { Wedge } from './wedges';

export interface TossUpView {
  readonly isTieBreak: boolean;
  readonly prize: number;
  /** The seats that are locked out, or take no part. */
  readonly out: readonly number[];
}

export interface BonusView {
  /** Those on offer, until one is chosen. */
  readonly categories: readonly string[];
  readonly choiceCount: number;
  readonly picks: readonly Letter[];
  readonly seconds: number | null;
  /** Null while the envelope is sealed. */
  readonly prize: number | null;
}

/** What anyone in the studio can see and has heard of a puzzle. Screens and bots get only this. */
export interface RoundView {
  readonly kind: Round['kind'];
  readonly alphabet: Alphabet;
  /** Empty while the bonus round's is still to be picked, as is the board. */
  readonly category: string;
  /** The puzzle with `_` for each hidden letter. Once it is over, the whole answer. */
  readonly board: string;
  /** The letters that are not hidden anywhere. A toss-up has none. */
  readonly called: readonly Letter[];
  readonly wrongGuesses: readonly string[];
  /** Whether the seat whose turn it is may answer without words. In the bonus round it may once. */
  readonly mayHaveHunch: boolean;
  /** These two are true once the host has said so, which only an ordinary round's does. */
  readonly areVowelsGone: boolean;
  readonly areConsonantsGone: boolean;
  /** The seat whose turn it is, or last was. */
  readonly seat: number;
  readonly money: readonly number[];
  readonly unit: Unit;
  readonly vowelPrice: number;
  readonly wedges: readonly Wedge[];
  /** The latest spin, and what a consonant pays after it. */
  readonly spin: Spin | null;
  readonly value: number;
  readonly log: readonly RoundEvent[];
  readonly outcome: Outcome | null;
  readonly tossUp: TossUpView | null;
  readonly bonus: BonusView | null;
}

function tossUpViewOf(tossUp: TossUp): TossUpView {
  return { isTieBreak: hasLogged(tossUp, 'tieBreakOpened'), prize: tossUp.prize, out: tossUp.out };
}

function bonusViewOf(bonus: Bonus): BonusView {
  return {
    categories: bonus.isChosen ? [] : bonus.choices.map(({ category }) => category),
    choiceCount: bonus.choices.length,
    picks: bonus.picks,
    seconds: bonus.seconds,
    prize: bonus.outcome ? bonus.prize : null,
  };
}

export function roundViewOf(round: Round): RoundView {
  return {
    kind: round.kind,
    alphabet: round.alphabet,
    category: round.kind === 'bonus' && !round.isChosen ? '' : round.puzzle.category,
    board: round.outcome ? round.puzzle.answer : maskedPuzzle(round),
    called: round.called,
    wrongGuesses: round.log.flatMap((event) =>
      event.type === 'guessedWrong' ? (event.guess ?? []) : [],
    ),
    mayHaveHunch:
      isBotsTurn(round) &&
      playsByHunch(round.alphabet) &&
      !(round.kind === 'bonus' && hasLogged(round, 'guessedWrong')),
    areVowelsGone: hasLogged(round, 'noVowelsLeft'),
    areConsonantsGone: hasLogged(round, 'onlyVowelsLeft'),
    seat: round.seat,
    money: round.money,
    unit: round.prices.unit ?? 'dollars',
    vowelPrice: round.prices.vowel,
    wedges: round.wedges,
    spin: round.spin,
    value: consonantValue(round),
    log: round.log,
    outcome: round.outcome,
    tossUp: round.kind === 'tossUp' ? tossUpViewOf(round) : null,
    bonus: round.kind === 'bonus' ? bonusViewOf(round) : null,
  };
}

/** The letters that cannot be called again. */
export function spentLetters({ called, bonus }: RoundView): Letter[] {
  return [...new Set([...called, ...(bonus?.picks ?? [])])];
}
