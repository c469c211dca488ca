import { expect } from 'vitest';
import { maskedPuzzle, roundIn, wheelGame } from '../../../../machines/wheel';
import { inChart } from '../../harness/screen';
import { seatsIn } from '../rulebook/toss-up';
import { all, inPhase, lost, offers, pause, question, won } from './parts';

/** Which cell turns is left to chance, but not how many. */
export function showsTurnedCells({ snapshot, expected: { answer, blanks, out } }) {
  const board = [...maskedPuzzle(roundIn(snapshot))];
  expect(board.filter((cell, place) => cell !== answer[place])).toEqual(Array(blanks).fill('_'));
  expect(roundIn(snapshot).out).toEqual(out);
}

const open = (phase, otherMove) =>
  all(
    inPhase(phase),
    offers((game) => [...seatsIn(game).map((seat) => `BUZZ${seat}`), otherMove]),
    ({ snapshot, expected }) =>
      expect(wheelGame.viewFor(snapshot, null).toMove).toEqual(seatsIn(expected)),
  );

export default inChart('wheel-toss-up', {
  Ready: pause('ready', ({ cues }) =>
    expect(cues.at(-1).type).toMatch(/^(tossUp|tieBreak)Opened$/),
  ),
  'Open.Looking': open('looking'),
  'Open.AskingBot': open('asking a bot', 'WAIT'),
  'Open.Turning': open('turning', 'TURN_CELL'),
  Answering: question('answering', ['ANSWER', 'PASS']),
  LockedOut: pause('locked out'),
  'Ending.Solved': won,
  'Ending.Unsolved': lost,
});
