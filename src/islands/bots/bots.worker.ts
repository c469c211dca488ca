import { expose } from 'comlink';
import { chooseMove, hintFor } from '../../../machines/islands';

const thinker = { choose: chooseMove, hintFor };
export type Thinker = typeof thinker;

expose(thinker);
