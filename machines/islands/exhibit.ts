import type { Exhibit } from '../kit';
import { islandsGame } from './game';
import { sampleSetup } from './sample';

export const exhibit: Exhibit = { sample: { game: islandsGame, setups: [sampleSetup] } };
