import { rulesOf, rulesText } from '../../../machines/islands';
import type { Scenario } from '../../../machines/islands';

export interface Feature {
  readonly title: string;
  readonly text: string;
}

const GENERATED = { title: 'New maps', text: 'Each shuffle draws new islands.' };
const FOG = { title: 'Fog', text: 'Build towards the fog to find what lies under it.' };
const SHIPS = { title: 'Ships', text: 'Ships carry your routes over the sea.' };
const NO_SHIPS = { title: 'No ships', text: 'It is all roads, on the land that you see.' };

export function playersText({ players: most, minPlayers: fewest = most }: Scenario): string {
  return fewest === most ? String(most) : `${fewest}–${most}`;
}

/** What sets a scenario apart, when so many play it. */
export function featuresOf(scenario: Scenario, players = scenario.players): Feature[] {
  const special = [
    ...(scenario.generate ? [GENERATED] : []),
    ...(scenario.fog.length > 0 ? [FOG] : []),
    ...rulesText({ rules: rulesOf(scenario) }, players),
  ];
  if (!scenario.ships) {
    return [NO_SHIPS, ...special];
  }
  return special.length > 0 ? special : [SHIPS];
}
