import { expose } from 'comlink';
import { chooseMove } from '../../machines/islands';

expose({ choose: chooseMove });
