import { createMemo } from 'solid-js';
import type { Accessor } from 'solid-js';
import { createIsPainted } from './painted';

/**
 * Whether what lies under a dialog is `inert`. That restyles all of it, so it waits until the
 * dialog has been painted. The dialog's cover and focus keep input away in that one frame.
 */
export function createIsInert(isCovered: Accessor<boolean>): Accessor<boolean> {
  const isUnder = createMemo(isCovered);
  const isPainted = createIsPainted(() => isUnder());
  const isInert = createMemo(() => isUnder() && isPainted());
  return isInert;
}
