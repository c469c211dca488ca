import { inFigures } from '../../../machines/wheel';
import type { Unit, Wedge } from '../../../machines/wheel';

export interface WedgeStyle {
  fill: string;
  ink: string;
}

const DARK_INK = '#0b1033';

/** After Okabe and Ito's hues. Light and dark alternate, so neighbours differ even in grey. */
const CASH_STYLES = [
  { fill: '#6cc4f5', ink: DARK_INK },
  { fill: '#c8480c', ink: '#fff' },
  { fill: '#f7e463', ink: DARK_INK },
  { fill: '#0a66b8', ink: '#fff' },
  { fill: '#f2a6cd', ink: DARK_INK },
  { fill: '#007d5e', ink: '#fff' },
] as const;

const HIGH_CONTRAST_CASH_STYLES = [
  { fill: '#bfeaff', ink: '#000' },
  { fill: '#002f8f', ink: '#fff' },
] as const;

export function wedgeLabel(wedge: Wedge, unit?: Unit): string {
  switch (wedge.kind) {
    case 'cash':
      return wedge.prize ?? inFigures(wedge.value, unit);
    case 'bankrupt':
      return 'Bankrupt';
    case 'loseTurn':
      return 'Lose a Turn';
  }
}

export function topValue(wedges: readonly Wedge[]): number {
  return Math.max(...wedges.map((wedge) => (wedge.kind === 'cash' ? wedge.value : 0)));
}

export function wedgeStyle(
  wedge: Wedge,
  place: { index: number; isTop: boolean; isHighContrast: boolean },
): WedgeStyle {
  if (wedge.kind === 'bankrupt') {
    return { fill: place.isHighContrast ? '#000' : '#14121f', ink: '#fff' };
  }
  if (wedge.kind === 'loseTurn') {
    return { fill: '#fff', ink: DARK_INK };
  }
  if (wedge.prize !== undefined) {
    return { fill: place.isHighContrast ? '#4b0082' : '#7a1fb8', ink: '#fff' };
  }
  if (place.isTop) {
    return { fill: place.isHighContrast ? '#ffe600' : '#ffbe1f', ink: DARK_INK };
  }
  const styles = place.isHighContrast ? HIGH_CONTRAST_CASH_STYLES : CASH_STYLES;
  return styles[place.index % styles.length] ?? styles[0];
}
