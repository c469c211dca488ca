import type { MatchMode } from '../../machines/kit';

/** Undo and hints are for the present alone. */
export function whyNotInPast(mode: MatchMode): string | undefined {
  return mode === 'rewound' ? 'This is an earlier moment. Return to the present first.' : undefined;
}
