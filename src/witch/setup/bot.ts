// A file of its own, so that the bot is fetched only when it first has to move.
export { chooseMove } from '../../../machines/witch';
