import type { Exhibit } from '../kit';
import { witch } from './game';
import { sampleSetup } from './sample';

export const exhibit: Exhibit = { sample: { game: witch, setups: [sampleSetup] } };
