import type { Development } from '../../../machines/islands';

/** What each development card does: in a few words for its face, and in full. */
export const DEVELOPMENT_EFFECTS: Record<Development, { short: string; full: string }> = {
  knight: {
    short: 'Move the robber, and steal',
    full: 'Move the robber or the pirate, and steal a card. The most knights, from 3 up, are worth 2 points.',
  },
  point: {
    short: '1 point, kept hidden',
    full: 'It is worth 1 point, and stays hidden from the others until the end.',
  },
  roadBuilding: {
    short: '2 free roads or ships',
    full: 'Place two roads or ships for nothing.',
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
