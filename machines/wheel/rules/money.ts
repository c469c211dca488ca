import { counted, inThousands } from '../../kit';

/** What a show is played for. */
export type Unit = 'dollars' | 'points';

const signOf = (amount: number): string => (amount < 0 ? '−' : '');

/** For a wedge or a panel: "$500", or "500". */
export function inFigures(amount: number, unit: Unit = 'dollars'): string {
  return `${signOf(amount)}${unit === 'dollars' ? '$' : ''}${inThousands(Math.abs(amount))}`;
}

/** For a sentence: "$500", or "500 points". */
export function inWords(amount: number, unit: Unit = 'dollars'): string {
  return unit === 'points'
    ? signOf(amount) + counted(Math.abs(amount), 'point')
    : inFigures(amount);
}
