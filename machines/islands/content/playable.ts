import { MOST_POINTS } from '../rules/points';
import { hexesOf } from './ground';
import type { Scenario } from './scenario';

/** A settlement takes its own corner, and bars three more. */
const CORNERS_BARRED = 4;

/** Why a well-formed scenario could not be played to its end, each as `place: cause`. */
export function whyUnplayable(scenario: Scenario): string[] {
  const { players, targetScore } = scenario;
  const corners = new Set(hexesOf(scenario, 'land').flatMap((hex) => hex.corners)).size;
  // However the others are placed, the last settlement of the opening must find a corner.
  const needed = CORNERS_BARRED * (2 * players - 1) + 1;
  return [
    ...(corners < needed
      ? [
          `land: too little for the opening, with ${corners} face-up corners where ${players} players need ${needed}`,
        ]
      : []),
    ...(targetScore > MOST_POINTS
      ? [`targetScore: it is ${targetScore}, and no player can pass ${MOST_POINTS} points`]
      : []),
  ];
}
