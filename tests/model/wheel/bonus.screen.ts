import { roundIn, wheelGame } from '../../../machines/wheel';
import { expect } from '../../e2e/test';
import { WAIT } from '../harness/model';
import { defineScreen, inChart } from '../harness/screen';
import { CONSONANTS, VOWELS } from './rulebook/basics';
import { bonusRound, BOT, fullShow, PERSON } from './setups';
import { CONTINUE, hit, solve, SPIN, START } from './steps';
import {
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

const search = (name, seat, seconds) => ({
  name,
  setup: fullShow([seat], { bonus: bonusRound(seconds) }),
  lead: [START, WAIT, ...SPIN, ...hit('A'), ...solve('SASSY'), CONTINUE],
  moves: tryingInCapitals('BCDA'),
  differBy: (snapshot) => roundIn(snapshot).picks.length,
});

const categories = (areLive) => (game) =>
  expect(
    game.page
      .getByRole('group', { name: 'Categories' })
      .getByRole('button', { disabled: !areLive }),
  ).toHaveText([/FOOD/, /THING/]);

const sealed = named('img', 'The prize, in a sealed envelope');
const opened = named('img', 'The envelope held $40,000');

const forPerson = defineScreen({
  name: 'wheel, the bonus round',
  game: wheelGame,
  searches: [search('a person, against the clock', PERSON, 30)],
  make,
  states: inChart('wheel-bonus', {
    AwaitCategory: turn('Your turn: pick a card.', [], categories(true)),
    Presenting: pause(/get ready/, text('Category: FOOD'), sealed),
    Giving: pause(/R, S, T, L, N and E come free/, named('button', 'R, called')),
    AwaitConsonant: turn('Your turn: call consonant 1 of 3.', unspent(CONSONANTS)),
    AwaitVowel: turn('Your turn: pick a vowel.', unspent(VOWELS)),
    'Reveal.Lighting': lighting(/here come the four letters/),
    'Reveal.Showing': pause(/here come the four letters/, sealed),
    'Guessing.Player.Trying': turn('Your turn: guess as often as you like.', [], (game) =>
      expect(game.answerField()).toBeFocused(),
    ),
    'Guessing.Clock.Running': shows((game) =>
      expect(game.page.getByRole('timer')).toHaveText('30'),
    ),
    'Ending.Won': ending(/solved it!/, opened, text('Won!')),
    'Ending.Lost': ending('No prize this time.', opened),
  }),
});

const forBot = defineScreen({
  name: 'wheel, a bot’s bonus round',
  game: wheelGame,
  searches: [search('a bot, with no clock', BOT, null)],
  make,
  states: inChart('wheel-bonus', {
    AwaitCategory: turn('Maple’s turn: picking a card…', [], categories(false)),
    AwaitConsonant: botsTurn('picking a consonant'),
    AwaitVowel: botsTurn('picking a vowel'),
    'Guessing.Player.Trying': botsTurn('guessing'),
    'Guessing.Clock.Off': shows(named('timer', 'Seconds left', 0), sealed),
  }),
});

export default [forPerson, forBot];
