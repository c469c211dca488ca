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
  events: [{ type: 'PASTE', paste: PASTE }],
});

export const answerGame = loneGame({
  machine: answerMachine,
  events: [1, 0].map((blanks) => ({ type: 'SUBMIT', blanks })),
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
    ...[1, 0].map((index) => ({ type: 'SELECT_PUZZLE', index })),
    { type: 'SELECT_SKIPPED', index: 0 },
    ...[2, 1, 0].map((puzzlesLeft) => ({ type: 'REMOVE', puzzlesLeft })),
  ],
});
