import { listText } from '../../../machines/kit';
import type { RoundView, ShowPlan, WheelView } from '../../../machines/wheel';

export function headingOf({ roundNumber, plan }: WheelView, round: RoundView): string {
  switch (round.kind) {
    case 'round':
      return `Round ${roundNumber} of ${plan.rounds}`;
    case 'tossUp':
      return round.tossUp?.isTieBreak ? 'Tie-break' : 'Toss-up';
    case 'finalSpin':
      return 'Final spin';
    case 'bonus':
      return 'Bonus round';
  }
}

/** The words on the button that leaves a round's summary. */
export const NEXT_LABELS: Record<WheelView['next'], string> = {
  round: 'Next round',
  tieBreak: 'On to the tie-break',
  bonus: 'On to the bonus round',
  standings: 'See the standings',
};

const ifAny = (count: number, thing: string): string[] =>
  count === 0 ? [] : [count === 1 ? `one ${thing}` : `${count} ${thing}s`];

/** What is left of a game whose list was too short for all of it. */
export function sayIfShortened({
  format,
  tossUps,
  rounds,
  roundsWanted,
  bonus,
}: ShowPlan): string | undefined {
  const isWhole = format === 'full' ? tossUps >= 2 : rounds >= (roundsWanted ?? 3);
  const parts = [
    ...ifAny(tossUps, 'toss-up'),
    ...ifAny(rounds, 'round'),
    ...(bonus ? ['the bonus round'] : []),
  ];
  const lost = format === 'full' && !bonus ? ', with no toss-ups or bonus round' : '';
  return isWhole ? undefined : `This list is only long enough for ${listText(parts)}${lost}.`;
}
