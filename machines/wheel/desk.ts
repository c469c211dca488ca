/* What the host may do to a show, and what the host's desk is told of it. */
import { isIn } from '../kit';
import type { DeskFacts, DeskRules, Snapshot, SummaryRow } from '../kit';
import { wheelMachine } from './charts/wheel.machine';
import { inWords } from './rules/money';
import { hasLogged } from './rules/round';
import type { Round } from './rules/round';
import type { Played, Show } from './rules/show';
import { totalsOf } from './rules/standings';
import { roundIn, viewFor } from './view';

const JUDGED = ['action', 'answer', 'chance', 'guess'];

function seatsForTurn(round: Round, isBuzzing: boolean): number[] {
  const seats = [...round.seats.keys()];
  if (round.kind === 'tossUp') {
    // Giving the turn buzzes for the seat, as when a hand goes up.
    return seats.filter(
      (seat) => isBuzzing && !round.out.includes(seat) && !round.seats[seat]?.bot,
    );
  }
  const takesTurns = round.kind === 'round' || hasLogged(round, 'valueFixed');
  return seats.filter((seat) => takesTurns && seat !== round.seat);
}

function rowOf({ setup }: Show, { puzzle, outcome, prizes }: Played): SummaryRow {
  const notes = [
    ...(outcome.banked > 0 ? [inWords(outcome.banked, setup.prices.unit)] : []),
    ...prizes.map(({ seat, text }) => `${setup.seats[seat]?.name} won “${text}”`),
  ];
  return {
    answer: puzzle.answer,
    clue: puzzle.category,
    seat: outcome.winner,
    note: notes.join('; '),
  };
}

function factsOf(snapshot: Snapshot<Show>): DeskFacts {
  const show = snapshot.context;
  const round = roundIn(snapshot);
  const { phase, question } = viewFor(snapshot, null);
  const isOn = phase === 'puzzle' || phase === 'roundSummary';
  const isUnsolved = phase === 'puzzle' && round.outcome === null;
  const isInPlay = isUnsolved && !isIn(snapshot, wheelMachine, 'RoundStart');
  const mayTakeTurn = isInPlay ? seatsForTurn(round, question === 'buzz') : [];
  const isReplaceable = !isIn(snapshot, wheelMachine, 'TieBreak') && round.kind !== 'bonus';
  const open = {
    // Not in a puzzle's applause, which a desk move would cut short.
    ADJUST_SCORE: isUnsolved || phase === 'roundSummary',
    GIVE_TURN: mayTakeTurn.length > 0,
    JUDGE: JUDGED.includes(question ?? '') && !round.seats[round.seat]?.bot,
    SKIP_PUZZLE: isInPlay && round.kind !== 'bonus',
    REPLACE_PUZZLE: isInPlay && isReplaceable && show.sparesUsed < (show.setup.spares?.length ?? 0),
    END_EARLY: isOn,
  };
  const hasAnswer = isUnsolved && (round.kind !== 'bonus' || round.isChosen);
  const values = round.wedges.flatMap((wedge) => (wedge.kind === 'cash' ? wedge.value : []));
  return {
    open: wheelDesk.moves.filter((type) => open[type]),
    scores: totalsOf(show).map((total) => inWords(total, show.setup.prices.unit)),
    step: 10 ** Math.floor(Math.log10(Math.min(...values))),
    mayTakeTurn,
    secrets: hasAnswer ? [{ label: round.puzzle.category, text: round.puzzle.answer }] : [],
    summary: show.played.map((played) => rowOf(show, played)),
  };
}

export const wheelDesk: DeskRules<Snapshot<Show>> = {
  moves: ['ADJUST_SCORE', 'GIVE_TURN', 'JUDGE', 'SKIP_PUZZLE', 'REPLACE_PUZZLE', 'END_EARLY'],
  undoes: true,
  factsOf,
};
