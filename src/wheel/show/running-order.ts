import { listText } from '../../../machines/kit';
import { hasAnotherRound, needsTieBreak } from '../../../machines/wheel';
import type { Round, Show, WheelSetup } from '../../../machines/wheel';
import { isTieBreak } from './parts';

export function headingOf({ roundIndex, setup }: Show, round: Round): string {
  switch (round.kind) {
    case 'round':
      return `Round ${roundIndex + 1} of ${setup.rounds.length}`;
    case 'tossUp':
      return isTieBreak(round) ? 'Tie-break' : 'Toss-up';
    case 'finalSpin':
      return 'Final spin';
    case 'bonus':
      return 'Bonus round';
  }
}

/** The words on the button that leaves a round's summary. */
export function whatComesNext(show: Show): string {
  if (hasAnotherRound(show)) {
    return 'Next round';
  }
  if (needsTieBreak(show)) {
    return 'On to the tie-break';
  }
  return show.setup.fullShow?.bonus ? 'On to the bonus round' : 'See the standings';
}

const counted = (count: number, thing: string): string[] =>
  count === 0 ? [] : [count === 1 ? `one ${thing}` : `${count} ${thing}s`];

/** What is left of a game whose list was too short for all of it. */
export function sayIfShortened({ rounds, fullShow }: WheelSetup): string | undefined {
  const isWhole = fullShow ? fullShow.tossUps.length >= 2 : rounds.length >= 3;
  const parts = [
    ...counted(fullShow?.tossUps.length ?? 0, 'toss-up'),
    ...counted(rounds.length, 'round'),
    ...(fullShow?.bonus ? ['the bonus round'] : []),
  ];
  const lost = fullShow && !fullShow.bonus ? ', with no toss-ups or bonus round' : '';
  return isWhole ? undefined : `This list is only long enough for ${listText(parts)}${lost}.`;
}
