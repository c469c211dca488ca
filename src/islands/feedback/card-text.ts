import type { Development } from '../../../machines/islands';

/** What a development card does: in a few words for its face, and in full. */
export interface Effect {
  readonly short: string;
  readonly full: string;
}

const ARMY = 'The most knights, from 3 up, are worth 2 points.';

const ON_LAND: Record<Development, Effect> = {
  knight: {
    short: 'Move the robber, and steal',
    full: `Move the robber, and steal a card. ${ARMY}`,
  },
  point: {
    short: '1 point, kept hidden',
    full: 'It is worth 1 point, and stays hidden from the others until the end.',
  },
  roadBuilding: {
    short: '2 free roads',
    full: 'Place two roads for nothing.',
  },
  yearOfPlenty: {
    short: 'Take any 2 cards',
    full: 'Take any two cards from the bank.',
  },
  monopoly: {
    short: 'Take all of one resource',
    full: 'Name a resource, and every rival gives you all that they have of it.',
  },
};

const AT_SEA: Record<Development, Effect> = {
  ...ON_LAND,
  knight: { ...ON_LAND.knight, full: `Move the robber or the pirate, and steal a card. ${ARMY}` },
  roadBuilding: { short: '2 free roads or ships', full: 'Place two roads or ships for nothing.' },
};

export function effectOf(card: Development, hasShips: boolean): Effect {
  return (hasShips ? AT_SEA : ON_LAND)[card];
}
