import type { Exhibit } from '../kit';
import { wheelGame } from './game';
import { sampleSetup, sampleShow } from './sample';

export const exhibit: Exhibit = { sample: { game: wheelGame, setups: [sampleSetup, sampleShow] } };
