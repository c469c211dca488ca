import { wheelGame } from '../../../machines/wheel';
import { WAIT } from '../harness/model';
import { defineScreen, inChart } from '../harness/screen';
import { CONSONANTS, VOWELS } from './rulebook/basics';
import { BOT, fullShow, PERSON } from './setups';
import { START } from './steps';
import {
  answerDialog,
  botsTurn,
  ending,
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

const forPerson = defineScreen({
  name: 'wheel, the final spin',
  game: wheelGame,
  searches: [
    search('a person', PERSON),
    {
      ...search('a host who skips it', PERSON),
      lead: [START, WAIT, { type: 'SKIP_PUZZLE' }],
      stopWhen: () => true,
    },
  ],
  make,
  states: inChart('wheel-final-spin', {
    AwaitSpin: turn('Your turn: give the wheel its final spin.', ['Spin']),
    'Spin.Turning': pause(/the wheel is spinning/, named('img', 'The wheel, spinning')),
    'Spin.Resting': shows(named('img', 'The wheel, resting on $600')),
    AwaitLetter: turn(
      'Your turn: call any letter. Consonants pay $1,600.',
      unspent([...CONSONANTS, ...VOWELS]),
      text('$1,600'),
    ),
    'Reveal.Lighting': lighting(/S is on the board!/),
    'Reveal.Showing': pause(/S is on the board!/),
    Chance: turn('Your turn: solve, or pass.', ['Solve', 'Pass']),
    SolveAttempt: answerDialog('Solve the puzzle'),
    'Setback.Miss': pause(/there is no Z/),
    'Setback.WrongAnswer': pause(/that is not the answer/),
    Solved: ending(/solved it!/, text('Solved!')),
    Unsolved: ending('Nobody wins this one.'),
  }),
});

const forBot = defineScreen({
  name: 'wheel, a bot’s final spin',
  game: wheelGame,
  searches: [search('a bot', BOT)],
  make,
  states: inChart('wheel-final-spin', {
    AwaitSpin: botsTurn('taking the final spin'),
    AwaitLetter: botsTurn('picking a letter'),
    Chance: botsTurn('thinking'),
    SolveAttempt: botsTurn('solving'),
  }),
});

export default [forPerson, forBot];
