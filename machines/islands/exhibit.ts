import type { Exhibit } from '../kit';
import { islandsGame } from './game';
import { cardsOf } from './rules/cards';
import { samplePlay, sampleSetup } from './sample';

export const exhibit: Exhibit = {
  sample: {
    game: islandsGame,
    setups: [sampleSetup, samplePlay],
    unlisted: [{ type: 'OFFER', give: cardsOf('wood'), take: cardsOf('sheep') }],
  },
};
