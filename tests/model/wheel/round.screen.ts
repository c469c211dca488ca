import { roundIn, wheelGame } from '../../../machines/wheel';
import { expect } from '../../e2e/test';
import { WAIT } from '../harness/model';
import { defineScreen, inChart } from '../harness/screen';
import { CONSONANTS, VOWELS } from './rulebook/basics';
import { BOT, cash, PERSON, plainGame, RISKY_WHEEL } from './setups';
import { byFacts, hit, SPIN, START } from './steps';
import {
  answerDialog,
  botsTurn,
  currentPlayer,
  dollars,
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
  wholeAnswer,
} from './studio';

const searches = [
  {
    name: 'a person and a bot',
    setup: plainGame([PERSON, BOT], ['SASSY']),
    // A person and a bot share the states of a turn, and these are checked as the person sees them.
    moves: (snapshot, legal) =>
      roundIn(snapshot)?.seat === 1 ? [] : tryingInCapitals('SZA')(snapshot, legal),
    differBy: byFacts('seat', 'called'),
  },
  {
    name: 'only vowels left, and no money for one',
    setup: plainGame([PERSON], ['ÉTAT'], Array(3).fill(cash(100))),
    lead: [START, WAIT, ...SPIN, ...hit('T')],
    moves: tryingInCapitals('', { without: ['SOLVE'] }),
    differBy: byFacts('stuckTurns'),
  },
  {
    name: 'both penalty wedges',
    setup: plainGame([PERSON], ['SASSY'], RISKY_WHEEL),
    // Bankrupt, and then Lose a Turn
    seed: 58,
    lead: [START, WAIT, ...SPIN, WAIT, ...SPIN],
    stopWhen: () => true,
  },
];

async function summary(game, { outcome: { winner, banked } }) {
  await expect(game.page.getByRole('heading', { level: 2 })).toHaveText(
    winner === null ? 'Nobody solved round 1' : /^(You|Maple) won round 1!$/,
  );
  await text(winner === null ? 'Nothing is banked.' : `${dollars(banked)} goes in the bank.`)(game);
  await expect(game.button('See the standings')).toBeFocused();
}

async function standings(game, { seats, outcome: { winner, banked } }) {
  await expect(game.standings()).toHaveCount(seats.length);
  await expect(game.standings().first()).toHaveText(
    `${seats[winner ?? 0].name}Place 1${dollars(banked)}`,
  );
  await expect(game.button('Play again')).toBeEnabled();
}

const forPerson = defineScreen({
  name: 'wheel, a round',
  game: wheelGame,
  searches,
  make,
  states: {
    'wheel.RoundStart': pause('Your turn: get ready…', text('Round 1')),
    ...inChart('wheel-round', {
      'Turn.TurnHuman': turn('Your turn: spin or solve.', ['Spin', 'Solve']),
      'Spin.Turning': pause(/the wheel is spinning/, named('img', 'The wheel, spinning')),
      'Spin.Resting': shows(named('img', 'The wheel, resting on $600'), currentPlayer),
      AwaitConsonant: turn('Your turn: call a consonant for $600.', unspent(CONSONANTS)),
      BuyVowel: turn('Your turn: pick a vowel for $250.', ['Cancel', ...VOWELS]),
      SolveAttempt: answerDialog('Solve the puzzle'),
      'Reveal.Lighting': lighting(/S is on the board!/),
      'Reveal.Showing': pause(/S is on the board!/, named('button', 'S, called')),
      NoVowelsLeft: pause(/no vowels are left/),
      OnlyVowelsLeft: pause(/only vowels are left/),
      'Setback.Miss': pause(/there is no Z/, named('button', 'Z, called')),
      'Setback.WrongAnswer': pause(/that is not the answer/),
      'Setback.Bankrupt': pause(
        'Your turn ends: Bankrupt!',
        named('img', 'The wheel, resting on Bankrupt'),
      ),
      'Setback.LoseTurn': pause(
        'Your turn ends: Lose a Turn.',
        named('img', 'The wheel, resting on Lose a Turn'),
      ),
      'Ending.Solved': ending(/solved it!/, text('Solved!')),
      'Ending.Unsolved': ending('Nobody wins this one.'),
    }),
    'wheel.RoundEnd': shows(summary, wholeAnswer),
    'wheel.GameEnd': shows(standings),
  },
});

const forBot = defineScreen({
  name: 'wheel, a bot’s round',
  game: wheelGame,
  searches: [
    {
      name: 'a bot alone',
      setup: plainGame([BOT], ['SASSY']),
      moves: tryingInCapitals('S'),
      differBy: byFacts('called'),
    },
  ],
  make,
  states: inChart('wheel-round', {
    'Turn.TurnAI': botsTurn('thinking'),
    AwaitConsonant: botsTurn('picking a consonant'),
    BuyVowel: botsTurn('picking a vowel'),
    SolveAttempt: botsTurn('solving'),
  }),
});

export default [forPerson, forBot];
