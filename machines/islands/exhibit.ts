import type { Exhibit } from '../kit';
import { islandsGame } from './game';
import { samplePlay, sampleSetup } from './sample';

export const exhibit: Exhibit = {
  sample: { game: islandsGame, setups: [sampleSetup, samplePlay] },
};
