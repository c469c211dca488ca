import { takesToken } from '../rules/board/board';
import { areaOf } from '../rules/board/cells';
import type { Hex } from '../rules/board/geometry';
import { POINTS_BESIDE_BUILDINGS } from '../rules/points';
import { mostRulePoints, whyNotOpened, whyNotSettled } from '../rules/special/special-rules';
import { pointsForBuildings } from '../rules/stalemate';
import { hexesOf, rulesOf } from './ground';
import { stackOf } from './scenario';
import type { Scenario } from './scenario';

/** A settlement takes its own corner, and bars three more. */
const CORNERS_BARRED = 4;

/** The corners of some hexes where the scenario's rules let a settlement stand. */
function sitesOn(scenario: Scenario, hexes: readonly Hex[]): number[] {
  const rules = rulesOf(scenario);
  return areaOf(hexes).corners.filter((corner) => !whyNotSettled({ rules }, corner));
}

/** However the others are placed, the last settlement of the opening must find a corner. */
export const cornersToOpen = (players: number): number => CORNERS_BARRED * (2 * players - 1) + 1;

export function whyNoOpening(scenario: Scenario): string | undefined {
  const { players } = scenario;
  const rules = rulesOf(scenario);
  const sites = sitesOn(scenario, hexesOf(scenario, 'land'));
  const corners = sites.filter((corner) => !whyNotOpened({ rules }, corner)).length;
  const needed = cornersToOpen(players);
  const place = sites.length < needed ? 'land' : 'rules.openingArea';
  return corners < needed
    ? `${place}: too little for the opening, with ${corners} face-up corners where ${players} players need ${needed}`
    : undefined;
}

/** Each way of laying the land must give cards, unless the fog can. */
function whyNoCards({ land, landStack, fogStack, pinned = [] }: Scenario): string | undefined {
  if (fogStack && stackOf(fogStack).terrains.some(takesToken)) {
    return undefined;
  }
  const hasPinnedNumber = land?.some(
    ({ hex, number }) => number && pinned.map(String).includes(String(hex)),
  );
  const place =
    (land?.every(({ number }) => number === undefined) && 'land') ||
    (landStack && !hasPinnedNumber && !stackOf(landStack).terrains.some(takesToken) && 'landStack');
  return place ? `${place}: it is all desert, so nobody could ever get a card, or win` : undefined;
}

function whyOutOfReach(scenario: Scenario): string | undefined {
  const { players, minPlayers = players, targetScore } = scenario;
  // No two buildings are neighbours, and each rival keeps the two from the opening.
  const corners = sitesOn(scenario, [
    ...hexesOf(scenario, 'land'),
    ...hexesOf(scenario, 'fog'),
  ]).length;
  const sites = Math.ceil(corners / 2) + 1 - 2 * (Math.min(players, minPlayers) - 1);
  const most =
    pointsForBuildings(sites) +
    POINTS_BESIDE_BUILDINGS +
    mostRulePoints({ rules: rulesOf(scenario) });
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
