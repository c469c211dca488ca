import { wheelGame } from '../../../machines/wheel';
import { defineScreen } from '../harness/screen';
import { CONSONANTS, VOWELS } from './rulebook/basics';
import { BOT, fullShow, PERSON } from './setups';
import {
  answerDialog,
  botsTurn,
  ending,
  inChart,
  lighting,
  make,
  named,
  pause,
  shows,
  text,
  tryingInCapitals,
  turn,
  unspent,
} from './studio';

const search = (name, seat) => ({ name, setup: fullShow([seat]), moves: tryingInCapitals('SZ') });

export default defineScreen({
  name: 'wheel, the final spin',
  game: wheelGame,
  searches: [search('a person', PERSON), search('a bot', BOT)],
  make,
  states: inChart('wheel-final-spin', {
    'AwaitSpin.Human': turn('Your turn: give the wheel its final spin.', ['Spin']),
    'AwaitSpin.AI': botsTurn('taking the final spin'),
    'Spin.Turning': pause(/the wheel is spinning/, named('img', 'The wheel, spinning')),
    'Spin.Resting': shows(named('img', 'The wheel, resting on $600')),
    'AwaitLetter.Human': turn(
      'Your turn: call any letter. Consonants pay $1,600.',
      unspent([...CONSONANTS, ...VOWELS]),
      text('$1,600'),
    ),
    'AwaitLetter.AI': botsTurn('picking a letter'),
    'Reveal.Lighting': lighting(/S is on the board!/),
    'Reveal.Showing': pause(/S is on the board!/),
    'Chance.Human': turn('Your turn: solve, or pass.', ['Solve', 'Pass']),
    'Chance.AI': botsTurn('thinking'),
    'SolveAttempt.Human': answerDialog('Solve the puzzle'),
    'SolveAttempt.AI': botsTurn('solving'),
    'Setback.Miss': pause(/there is no Z/),
    'Setback.WrongAnswer': pause(/that is not the answer/),
    Solved: ending(/solved it!/, text('Solved!')),
  }),
});
