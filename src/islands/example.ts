// A file of its own, so that the gallery loads this and not all of the game's public face.
export { example } from '../../machines/islands';
