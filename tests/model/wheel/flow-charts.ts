/* The screen's small charts, each dressed as a game. */
import { loneGame } from '../../../machines/inspector';
import {
  answerMachine,
  flickMachine,
  listEditorMachine,
  titleMachine,
} from '../../../machines/wheel';
import { PASTE } from './lists-chart';

export const titleGame = loneGame({
  machine: titleMachine,
  events: [
    { type: 'PASTE', paste: PASTE },
    ...[true, false].map((repeatsPuzzles) => ({ type: 'START', repeatsPuzzles })),
  ],
});

export const answerGame = loneGame({
  machine: answerMachine,
  events: [false, true].map((fits) => ({ type: 'SUBMIT', fits })),
});

export const flickGame = loneGame({
  machine: flickMachine,
  events: [1, 2].flatMap((pointerId) => [
    { type: 'GRAB', pointerId },
    { type: 'RELEASE', pointerId, speed: 300 * pointerId },
  ]),
});

export const listEditorGame = loneGame({
  machine: listEditorMachine,
  events: [
    ...[1, 0].map((index) => ({ type: 'SELECT', index })),
    ...[2, 1, 0].map((rowsLeft) => ({ type: 'REMOVE', rowsLeft })),
  ],
});
