import { isIn } from '../kit';
import type { DeskMove, DeskRules, Snapshot, SummaryRow } from '../kit';
import { witchMachine } from './charts/witch.machine';
import { askedName } from './rules/attempt';
import { hasNaming, isWon } from './rules/table';
import type { Table } from './rules/table';
import { pairViewOf } from './view';

const ANY_TIME = ['ADJUST_SCORE', 'GIVE_TURN', 'END_EARLY'] as const satisfies DeskMove['type'][];

/** Until the end it holds only the pairs that have been found, since the rest are secret. */
function summaryOf(table: Table, isOver: boolean): SummaryRow[] {
  const unfound = [...table.setup.pairs.keys()].filter((pair) => !table.everNamed.includes(pair));
  return [...table.everNamed, ...(isOver ? unfound : [])].map((pair) => {
    const { name, match, description } = pairViewOf(table, pair);
    const seat = table.finders[pair] ?? null;
    const wasMissed = seat !== null && table.missed.includes(pair);
    const note = hasNaming(table) ? 'Misnamed at first' : 'Missed at first';
    return { answer: name, clue: match ?? description, seat, ...(wasMissed && { note }) };
  });
}

export const desk: DeskRules<Snapshot<Table>> = {
  moves: [...ANY_TIME, 'JUDGE'],
  undoes: true,
  factsOf(snapshot) {
    const table = snapshot.context;
    const { scores, seat, setup } = table;
    const isOver = isIn(snapshot, witchMachine, 'won');
    const isAsking = isIn(snapshot, witchMachine, 'identify.asking');
    const asked = isAsking ? setup.names[askedName(table) ?? -1] : undefined;
    const mayJudge = isAsking && !setup.bots?.[seat];
    const isOpen = !isOver && !isWon(table);
    return {
      open: [...(isOpen ? ANY_TIME : []), ...(mayJudge ? (['JUDGE'] as const) : [])],
      scores: scores.map(String),
      step: 10,
      mayTakeTurn: isOpen && scores.length > 1 ? [...scores.keys()] : [],
      secrets: asked ? [{ label: 'Name', text: asked.name }] : [],
      summary: summaryOf(table, isOver),
    };
  },
};
