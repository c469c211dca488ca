export { hintMachine } from './hint.machine';
