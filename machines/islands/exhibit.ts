import type { Exhibit } from '../kit';
import { islandsGame } from './game';
import { hintMachine } from './hint.machine';
import { cardsOf } from './rules/cards';
import { samplePlay, sampleSetup } from './sample';

const hint = {
  move: { type: 'ROLL' },
  later: [],
  advice: 'Roll the dice.',
  reason: 'Nothing is worth doing before the roll.',
};

export const exhibit: Exhibit = {
  sample: {
    game: islandsGame,
    setups: [sampleSetup, samplePlay],
    unlisted: [{ type: 'OFFER', give: cardsOf('wood'), take: cardsOf('sheep') }],
  },
  others: [{ machine: hintMachine, events: [{ type: 'xstate.done.actor.search', output: hint }] }],
};
