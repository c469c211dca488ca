import { inChart } from '../../harness/screen';
import { CONSONANTS, VOWELS } from '../rulebook/basics';
import {
  announces,
  announcesHit,
  announcesMiss,
  lost,
  pause,
  question,
  uncalled,
  won,
} from './parts';

export default inChart('wheel-final-spin', {
  AwaitSpin: question('to spin', ['SPIN']),
  'Spin.Turning': pause('spinning', announces('spun')),
  'Spin.Resting': pause('resting'),
  AwaitLetter: question('calling', (game) => uncalled(game, [...CONSONANTS, ...VOWELS])),
  'Reveal.Lighting': pause('lighting', announcesHit),
  'Reveal.Showing': pause('showing'),
  Chance: question('choosing', ['SOLVE', 'PASS']),
  SolveAttempt: question('solving', ['ANSWER', 'CANCEL']),
  'Setback.Miss': pause('missed', announcesMiss),
  'Setback.WrongAnswer': pause('wrong', announces('guessedWrong')),
  Solved: won,
  Unsolved: lost,
});
