import { wheelGame } from '../../../machines/wheel';
import { expect } from '../../e2e/test';
import { defineScreen, inChart } from '../harness/screen';
import { BOT, fullShow, PERSON, tossUps } from './setups';
import { WAIT } from '../harness/model';
import { showIsIn, START } from './steps';
import {
  answerDialog,
  calledLetters,
  ending,
  make,
  named,
  pause,
  shows,
  status,
  text,
  tryingInCapitals,
  turn,
} from './studio';

const search = (name, seats) => ({
  name,
  setup: fullShow(seats, { tossUps: tossUps('OXEN') }),
  moves: tryingInCapitals(''),
  stopWhen: showIsIn('RoundStart'),
});

const buzzer = (isLive) => (game) =>
  expect(game.button('Buzz You')).toBeEnabled({ enabled: isLive });

const open = shows(status('Buzz as soon as you know it!'), buzzer(true), calledLetters);

const forPerson = defineScreen({
  name: 'wheel, a toss-up',
  game: wheelGame,
  searches: [search('a person alone', [PERSON])],
  make,
  states: inChart('wheel-toss-up', {
    Ready: shows(status('Hands on buzzers…'), buzzer(false), calledLetters, text('$1,000')),
    'Open.Looking': open,
    'Open.Turning': open,
    Answering: answerDialog('You buzzed first'),
    LockedOut: pause(
      /that is not the answer|no answer/,
      text('Locked out'),
      named('button', 'Buzz You', 0),
    ),
    'Ending.Solved': ending(/solved it!/, text('Solved!')),
    'Ending.Unsolved': ending('Nobody wins this one.'),
  }),
  unseen: {
    'wheel-toss-up.Open.AskingBot': 'A bot replies with no pause, and the screen stays as it was.',
  },
});

const forBot = defineScreen({
  name: 'wheel, a bot’s buzz',
  game: wheelGame,
  searches: [
    {
      ...search('a person and a bot', [PERSON, BOT]),
      lead: [START, WAIT, { type: 'BUZZ', seat: 1 }],
      stopWhen: () => true,
    },
  ],
  make,
  states: inChart('wheel-toss-up', {
    Answering: turn('Maple’s turn: solving…', [], buzzer(false), text('Maple buzzed')),
  }),
});

export default [forPerson, forBot];
