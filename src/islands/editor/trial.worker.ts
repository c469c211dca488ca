import { expose } from 'comlink';
import { playTrialGame } from '../../../machines/islands';

const referee = { playTrialGame };
export type Referee = typeof referee;

expose(referee);
