export { chooseMove, hintFor } from '../../../machines/islands';
