import { expect } from 'vitest';
import { roundMachine } from '../../../../machines/wheel';
import { inChart } from '../../harness/screen';
import { CONSONANTS, isBot, VOWELS } from '../rulebook/basics';
import { mayBuy, maySpin } from '../rulebook/round';
import {
  all,
  announces,
  announcesHit,
  announcesMiss,
  awaitsPlayer,
  inPhase,
  invokes,
  lost,
  offers,
  pause,
  question,
  uncalled,
  won,
} from './parts';

const choices = (game) => [
  maySpin(game) && 'SPIN',
  mayBuy(game) && 'BUY_VOWEL',
  'SOLVE',
  !maySpin(game) && !mayBuy(game) && 'PASS',
];

/** The gate refuses a move before the chart sees it, so the chart's own guards are asked apart. */
function guardsAgree({ actor: { value, context }, expected }) {
  const snapshot = roundMachine.resolveState({ value, context });
  const taken = ['SPIN', 'BUY_VOWEL', 'SOLVE', 'PASS'].map(
    (type) => snapshot.can({ type }) && type,
  );
  expect(taken).toEqual(choices(expected));
}

const seatHasBot =
  (wanted) =>
  ({ expected }) =>
    expect(isBot(expected, expected.seat)).toBe(wanted);

export default inChart('wheel-round', {
  Turn: all(inPhase('choosing'), offers(choices), guardsAgree, awaitsPlayer),
  'Turn.TurnHuman': all(seatHasBot(false), invokes(0)),
  'Turn.TurnAI': all(seatHasBot(true), invokes(1)),
  NoVowelsLeft: pause('no vowels', announces('noVowelsLeft')),
  OnlyVowelsLeft: pause('only vowels', announces('onlyVowelsLeft')),
  'Spin.Turning': pause('spinning', announces('spun')),
  'Spin.Resting': pause('resting'),
  AwaitConsonant: question('calling', (game) => uncalled(game, CONSONANTS)),
  BuyVowel: question('buying', (game) => [...uncalled(game, VOWELS), 'CANCEL']),
  SolveAttempt: question('solving', ['ANSWER', 'CANCEL']),
  'Reveal.Lighting': pause('lighting', announcesHit),
  'Reveal.Showing': pause('showing'),
  'Setback.Miss': pause('missed', announcesMiss),
  'Setback.WrongAnswer': pause('wrong', announces('guessedWrong')),
  'Setback.Bankrupt': pause('bankrupt', announces('bankrupt')),
  'Setback.LoseTurn': pause('lost turn', announces('lostTurn')),
  'Ending.Solved': won,
  'Ending.Unsolved': lost,
});
