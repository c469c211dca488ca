import { expect } from 'vitest';
import { inChart } from '../../harness/screen';
import { CONSONANTS, VOWELS } from '../rulebook/basics';
import {
  all,
  announces,
  awaitsPlayer,
  hasOutcome,
  inPhase,
  offers,
  pause,
  question,
  uncalled,
  won,
} from './parts';

const planOf = (game) => game.setup.fullShow.bonus;

const categories = (game) => planOf(game).choices.map((_, place) => `PICK${place}`);
const unpicked = (letters) => (game) =>
  uncalled(game, letters).filter((letter) => !game.picks.includes(letter));

function clockRuns({ snapshot: { deadline }, expected }) {
  expect(deadline.dueAt - deadline.startedAt).toBe(planOf(expected).seconds * 1000);
}

/** Guessing begins once. If a wrong guess began it again, that would also wind up the clock. */
function beginsOnce({ step, cues }) {
  const cue = ['ANSWER', 'JUDGE'].includes(step.type) ? 'guessedWrong' : 'guessingBegan';
  expect(cues.map(({ type }) => type)).toEqual([cue]);
}

export default inChart('wheel-bonus', {
  AwaitCategory: question('picking', categories),
  Presenting: pause(
    'presenting',
    announces('categoryPicked', ({ category }) => ({ category })),
  ),
  Giving: pause('giving', announces('lettersGiven')),
  AwaitConsonant: question('consonants', unpicked(CONSONANTS)),
  AwaitVowel: question('vowel', unpicked(VOWELS)),
  'Reveal.Lighting': pause('lighting', announces('picksShown')),
  'Reveal.Showing': pause('showing'),
  Guessing: all(
    inPhase('guessing'),
    beginsOnce,
    offers((game) => ['ANSWER', 'PASS', planOf(game).seconds && 'TIME_UP']),
  ),
  'Guessing.Player.Trying': awaitsPlayer,
  'Guessing.Clock.Off': ({ snapshot, expected }) =>
    expect([planOf(expected).seconds, snapshot.deadline]).toEqual([null, null]),
  'Guessing.Clock.Running': clockRuns,
  'Ending.Won': won,
  'Ending.Lost': pause('lost', hasOutcome, announces('bonusLost')),
});
