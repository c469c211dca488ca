import type { Example } from '../kit';
import { EDITOR_EXAMPLES } from './editor/examples';
import { islandsGame } from './game';
import { FLOW_EXAMPLES } from './flows/examples';
import { REVIEW_EXAMPLES } from './review/examples';
import { cardsOf } from './rules/cards';
import { samplePlay, sampleSetup } from './sample';

export const example: Example = {
  sample: {
    game: islandsGame,
    setups: [sampleSetup, samplePlay],
    unlisted: [{ type: 'OFFER', give: cardsOf('wood'), take: cardsOf('sheep') }],
  },
  others: [...FLOW_EXAMPLES, ...EDITOR_EXAMPLES, ...REVIEW_EXAMPLES],
};
