/* What the screens draw of the full show's own parts. */
import { peopleIn } from '../../../machines/kit';
import { inWords } from '../../../machines/wheel';
import type { BonusView, Letter, RoundView, TossUpView, WheelView } from '../../../machines/wheel';

export interface Buzzer {
  readonly seat: number;
  readonly name: string;
  readonly key: string;
  readonly isLockedOut: boolean;
}

export interface TossUpScene {
  readonly title: string;
  readonly stake: string;
  /** One for each person at this screen who takes part. */
  readonly buzzers: readonly Buzzer[];
}

export interface BonusScene {
  /** Only until one is chosen. */
  readonly categories?: readonly string[];
  readonly given: readonly Letter[];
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

export function tossUpSceneOf(
  view: WheelView,
  round: RoundView,
  tossUp: TossUpView,
  isInRoom: boolean,
): TossUpScene {
  const buzzers = peopleIn(view)
    .filter((seat) => !isInRoom || seat === view.seat)
    .map((seat, index) => ({
      seat,
      name: view.seats[seat]?.name ?? '',
      key: String(index + 1),
      isLockedOut: tossUp.out.includes(seat),
    }));
  const hasBuzzed = (seat: number): boolean =>
    round.log.some((event) => event.type === 'buzzed' && event.seat === seat);
  return {
    title: tossUp.isTieBreak ? 'Tie-break' : 'Toss-up',
    stake: tossUp.isTieBreak ? 'For the win' : inWords(tossUp.prize, round.unit),
    // Whoever is out without having buzzed only watches this tie-break. The rest keep their keys.
    buzzers: buzzers.filter(({ seat, isLockedOut }) => !isLockedOut || hasBuzzed(seat)),
  };
}

function resultOf({ outcome, board, log }: RoundView, prize: number): BonusScene['result'] {
  const isWon = outcome?.winner !== null;
  const loss = log.some(({ type }) => type === 'timeUp') ? 'Time’s up' : 'Not solved';
  return { answer: board, prize, isWon, verdict: isWon ? 'Won!' : loss };
}

export function bonusSceneOf(round: RoundView, bonus: BonusView): BonusScene {
  return {
    categories: bonus.categories.length > 0 ? bonus.categories : undefined,
    given: [...round.alphabet.given],
    picks: bonus.picks,
    seconds: bonus.seconds,
    wrongGuesses: round.wrongGuesses,
    result: bonus.prize === null ? undefined : resultOf(round, bonus.prize),
  };
}
