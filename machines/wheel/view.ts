import { actorOf, hasTag, isIn, viewBasics } from '../kit';
import type { Snapshot, View } from '../kit';
import { bonusMachine } from './charts/bonus.machine';
import { finalSpinMachine } from './charts/final-spin.machine';
import { SHOWINGS } from './charts/parts';
import type { Showing } from './charts/parts';
import { roundMachine } from './charts/round.machine';
import { tossUpMachine } from './charts/toss-up.machine';
import { wheelMachine } from './charts/wheel.machine';
import { QUESTIONS, repliesTo } from './rules/legality';
import type { Question } from './rules/legality';
import type { Unit } from './rules/money';
import type { WheelMove } from './rules/moves';
import type { Round } from './rules/round';
import { roundViewOf } from './rules/round-view';
import type { RoundView } from './rules/round-view';
import type { Format, Seat, WheelSetup } from './rules/setup';
import { hasAnotherRound, hasBonusRound, needsTieBreak } from './rules/show';
import type { Show } from './rules/show';
import { standingsOf } from './rules/standings';
import type { Standing } from './rules/standings';
import { botToAsk } from './rules/toss-up';

/** The parts that a show has, without their puzzles. */
export interface ShowPlan {
  readonly format: Format;
  readonly tossUps: number;
  readonly rounds: number;
  /** Null unless the host has chosen a number. */
  readonly roundsWanted: number | null;
  readonly unit: Unit;
  readonly isSpoken: boolean;
  readonly bonus: { readonly seconds: number | null } | null;
  /** Names the list that the puzzles came from. A fixed deal has none. */
  readonly historyKey: string | null;
  /** Null unless the show repeats puzzles. Then it is how many of the list had not been played. */
  readonly unplayedLeft: number | null;
}

/** Nobody in the studio knows more than another, so seats' views differ only in their moves. */
export interface WheelView extends View<WheelMove> {
  readonly seats: readonly Seat[];
  readonly plan: ShowPlan;
  readonly phase: 'title' | 'puzzle' | 'roundSummary' | 'gameSummary';
  readonly roundNumber: number;
  /** The puzzle in play, or the one that has just ended. The title shows none. */
  readonly round: RoundView | null;
  readonly question: Question | null;
  readonly showing: Showing | null;
  /** What would follow the present round, if the totals stayed as they are. */
  readonly next: 'round' | 'tieBreak' | 'bonus' | 'standings';
  /** Best first. */
  readonly standings: readonly Standing[];
}

const CHART_OF = {
  round: roundMachine,
  tossUp: tossUpMachine,
  finalSpin: finalSpinMachine,
  bonus: bonusMachine,
};

/** The show has its puzzle before and after play. In between, the chart of its kind has it. */
export function roundIn(snapshot: Snapshot<Show>): Round {
  const { round } = snapshot.context;
  return actorOf(snapshot, CHART_OF[round.kind])?.context ?? round;
}

function planOf(setup: WheelSetup): ShowPlan {
  const { rounds, fullShow, historyKey, unplayedLeft } = setup;
  return {
    format: fullShow ? 'full' : 'plain',
    tossUps: fullShow?.tossUps.length ?? 0,
    rounds: rounds.length,
    roundsWanted: setup.roundsWanted ?? null,
    unit: setup.prices.unit ?? 'dollars',
    isSpoken: setup.isSpoken ?? false,
    bonus: fullShow?.bonus ? { seconds: fullShow.bonus.seconds } : null,
    historyKey: historyKey ?? null,
    unplayedLeft: unplayedLeft ?? null,
  };
}

function phaseOf(snapshot: Snapshot<Show>): WheelView['phase'] {
  if (isIn(snapshot, wheelMachine, 'Idle')) {
    return 'title';
  }
  if (isIn(snapshot, wheelMachine, 'RoundEnd')) {
    return 'roundSummary';
  }
  return isIn(snapshot, wheelMachine, 'GameEnd') ? 'gameSummary' : 'puzzle';
}

function whatComesNext(show: Show): WheelView['next'] {
  if (hasAnotherRound(show)) {
    return 'round';
  }
  if (needsTieBreak(show)) {
    return 'tieBreak';
  }
  return hasBonusRound(show) ? 'bonus' : 'standings';
}

function seatsToMove(round: Round, question: Question | null): number[] {
  if (question === 'buzz' && round.kind === 'tossUp') {
    return [...round.seats.keys()].filter((seat) => !round.out.includes(seat));
  }
  return question ? [round.seat] : [];
}

export function viewFor(snapshot: Snapshot<Show>, seat: number | null): WheelView {
  const show = snapshot.context;
  const round = roundIn(snapshot);
  const roundView = roundViewOf(round);
  const phase = phaseOf(snapshot);
  const isTagged = (tag: Question | Showing): boolean =>
    hasTag(snapshot, [wheelMachine, CHART_OF[round.kind]], tag);
  const question = QUESTIONS.find(isTagged) ?? null;
  const showing = SHOWINGS.find(isTagged) ?? null;
  const toMove = seatsToMove(round, question);
  const isOpenToAll = round.kind === 'tossUp' && (question === 'buzz' || showing === 'intro');

  function legalMoves(): WheelMove[] {
    // Anybody may start the show or go on with it, even one who only watches bots play.
    if (phase === 'title' || phase === 'roundSummary') {
      return [{ type: phase === 'title' ? 'START' : 'CONTINUE' }];
    }
    if (question === null || seat === null || !toMove.includes(seat)) {
      return [];
    }
    const replies = repliesTo(roundView, question, seat);
    const isAsked =
      round.kind === 'tossUp' &&
      isIn(snapshot, tossUpMachine, 'Open.AskingBot') &&
      botToAsk(round) === seat;
    return isAsked ? [...replies, { type: 'WAIT' }] : replies;
  }

  return {
    ...viewBasics(snapshot, seat),
    seats: show.setup.seats,
    toMove,
    turn: phase === 'puzzle' && !isOpenToAll ? round.seat : null,
    hasHiddenHands: false,
    moves: legalMoves(),
    plan: planOf(show.setup),
    phase,
    roundNumber: show.roundIndex + 1,
    round: phase === 'title' ? null : roundView,
    question,
    showing,
    next: whatComesNext(show),
    standings: standingsOf(show),
  };
}
