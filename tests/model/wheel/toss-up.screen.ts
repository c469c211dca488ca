import { hasTag } from '../../support/states';
import { wheelGame } from '../../../machines/wheel';
import { expect } from '../../e2e/test';
import { defineScreen } from '../harness/screen';
import { BOT, fullShow, PERSON, tossUps } from './setups';
import {
  answerDialog,
  calledLetters,
  ending,
  inChart,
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
  stopWhen: (snapshot) => hasTag(snapshot, 'WAIT') || snapshot.value === 'RoundStart',
});

const buzzer = (isLive) => (game) =>
  expect(game.button('Buzz You')).toBeEnabled({ enabled: isLive });

const open = shows(status('Buzz as soon as you know it!'), buzzer(true), calledLetters);

export default defineScreen({
  name: 'wheel, a toss-up',
  game: wheelGame,
  searches: [search('a person alone', [PERSON]), search('a person and a bot', [PERSON, BOT])],
  make,
  states: inChart('wheel-toss-up', {
    Ready: shows(status('Hands on buzzers…'), buzzer(false), calledLetters, text('$1,000')),
    'Open.Looking': open,
    'Open.Turning': open,
    'Answering.Human': answerDialog('You buzzed first'),
    'Answering.AI': turn('Maple’s turn: solving…', [], buzzer(false), text('Maple buzzes')),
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
