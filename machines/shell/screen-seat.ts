import { peopleIn, personToMove } from '../kit';
import type { View } from '../kit';

/** Whether several people with hands to hide share the screen. The handover then says whose view it has. */
export function isPassedRound(view: View): boolean {
  return view.hasHiddenHands && peopleIn(view).length > 1;
}

/** The seat whose view a screen can show without a cover: that of the person most concerned, if any. */
export function openSeatOf(view: View): number | null {
  if (isPassedRound(view)) {
    return null;
  }
  const people = peopleIn(view);
  return personToMove(view) ?? people.find((person) => person === view.turn) ?? people[0] ?? null;
}
