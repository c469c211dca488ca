import { expect } from 'vitest';
import { standingsOf } from '../../../../machines/wheel';
import { inChart } from '../../harness/screen';
import {
  all,
  announces,
  hasOutcome,
  inPhase,
  offers,
  pause,
  playing,
  showsCalledLetters,
} from './parts';
import { showsTurnedCells } from './toss-up';

const isTieBreak =
  (wanted) =>
  ({ expected }) =>
    expect('champions' in expected).toBe(wanted);

function crownsChampions({ snapshot, expected }) {
  const first = standingsOf(snapshot.context).filter(({ place }) => place === 1);
  expect(first.map(({ seat }) => seat)).toEqual(expected.champions);
}

export default inChart('wheel', {
  Idle: all(inPhase('title'), offers(['START'])),
  TossUp: all(playing('tossUp'), showsTurnedCells, isTieBreak(false)),
  RoundStart: pause(
    'intro',
    showsCalledLetters,
    ({ cues }) => expect(cues.at(-1).type).toMatch(/^(opened|finalSpinOpened)$/),
    ({ actor, expected }) => expect(actor.context.round.seat).toBe(expected.seat),
  ),
  Round: all(playing('round'), showsCalledLetters),
  FinalSpin: all(playing('finalSpin'), showsCalledLetters),
  RoundEnd: all(inPhase('summary'), offers(['CONTINUE']), hasOutcome),
  TieBreak: all(playing('tossUp'), showsTurnedCells, isTieBreak(true)),
  BonusRound: all(playing('bonus'), showsCalledLetters),
  GameEnd: all(inPhase('standings'), offers([]), announces('gameEnded'), crownsChampions),
});
