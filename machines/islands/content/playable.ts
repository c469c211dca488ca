import { takesToken } from '../rules/board/board';
import { POINTS_BESIDE_BUILDINGS } from '../rules/points';
import { pointsForBuildings } from '../rules/stalemate';
import { hexesOf } from './ground';
import { stackOf } from './scenario';
import type { Scenario } from './scenario';

/** A settlement takes its own corner, and bars three more. */
const CORNERS_BARRED = 4;

const cornerCount = (hexes: readonly { corners: readonly number[] }[]): number =>
  new Set(hexes.flatMap((hex) => hex.corners)).size;

export function whyNoOpening(scenario: Scenario): string | undefined {
  const { players } = scenario;
  const corners = cornerCount(hexesOf(scenario, 'land'));
  // However the others are placed, the last settlement of the opening must find a corner.
  const needed = CORNERS_BARRED * (2 * players - 1) + 1;
  return corners < needed
    ? `land: too little for the opening, with ${corners} face-up corners where ${players} players need ${needed}`
    : undefined;
}

/** Each way of laying the land must give cards, unless the fog can. */
function whyNoCards({ land, landStack, fogStack }: Scenario): string | undefined {
  if (fogStack && stackOf(fogStack).terrains.some(takesToken)) {
    return undefined;
  }
  const place =
    (land?.every(({ terrain }) => !takesToken(terrain)) && 'land') ||
    (landStack && !stackOf(landStack).terrains.some(takesToken) && 'landStack');
  return place ? `${place}: it is all desert, so nobody could ever get a card, or win` : undefined;
}

function whyOutOfReach(scenario: Scenario): string | undefined {
  const { players, minPlayers = players, targetScore } = scenario;
  // No two buildings are neighbours, and each rival keeps the two from the opening.
  const corners = cornerCount([...hexesOf(scenario, 'land'), ...hexesOf(scenario, 'fog')]);
  const sites = Math.ceil(corners / 2) + 1 - 2 * (Math.min(players, minPlayers) - 1);
  const most = pointsForBuildings(sites) + POINTS_BESIDE_BUILDINGS;
  return targetScore > most
    ? `targetScore: it is ${targetScore}, and on this board no player can pass ${most} points`
    : undefined;
}

/** Why a well-formed scenario could not be played to a win, each as `place: cause`. */
export function whyUnplayable(scenario: Scenario): string[] {
  return [whyNoOpening(scenario) ?? whyOutOfReach(scenario), whyNoCards(scenario)].filter(
    (cause) => cause !== undefined,
  );
}
