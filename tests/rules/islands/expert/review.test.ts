import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import {
  botViewFor,
  chooseMove,
  courseOf,
  dealPlay,
  islandsGame,
  judge,
  readPlayed,
  skillOf,
  verdictsOn,
  whyIllegal,
} from '../../../../machines/islands';
import { evaluatorOf } from '../../../../machines/islands/bots/expert/evaluator';
import { trainedNetwork } from '../../../../machines/islands/bots/expert/trained';
import { luckOfRoll } from '../../../../machines/islands/review/luck';
import { choicesOf } from '../../../../machines/islands/review/verdicts';
import { EVERY_THROW, totalOf } from '../../../../machines/islands/rules/dice';
import { playOut } from '../../../../machines/kit';
import { statecade } from '../../../support/command';
import { savedText } from '../../../support/saved';
import { setupOf } from '../boards';
import { MIDDLE, positionWith } from '../positions';

vi.setConfig({ testTimeout: 120_000 });

const seats = ['normal', 'random', 'normal'].map((bot, seat) => ({ name: `Seat ${seat}`, bot }));
const setup = dealPlay(
  setupOf('fog-islands-3p', 'shuffled', 3),
  { seats, house: { targetScore: 8 } },
  3,
);
const record = playOut(islandsGame, setup, 3, { choose: chooseMove }).record();
const played = readPlayed(record, 'the record');
const verdicts = verdictsOn(played, 0, Infinity);
const names = seats.map(({ name }) => name);

const folder = mkdtempSync(join(tmpdir(), 'review-'));
afterAll(() => rmSync(folder, { recursive: true }));

function reviewText(text, ...flags) {
  const file = join(folder, 'game.json');
  writeFileSync(file, text);
  return statecade(['review', file, ...flags]);
}

test('random play loses far more by its choices than sensible play', () => {
  const [sensible, random] = [0, 1].map((seat) => skillOf(verdicts, seat));
  expect(random.mistakes.length).toBeGreaterThan(0);
  const early = (seat) =>
    skillOf(
      verdicts.filter(({ move }) => move < 12),
      seat,
    ).meanLoss;
  expect(early(1)).toBeGreaterThan(2 * early(0));
  expect(sensible.choices).toBeGreaterThan(20);
});

test('every choice can be weighed, and each better move is another legal one', () => {
  for (const { before, question, seat, move } of choicesOf(played)) {
    const { loss, better } = judge({ view: botViewFor(before, question, seat), names }, move);
    expect(whyIllegal({ ...before, seat }, question, better.move)).toBeUndefined();
    expect(loss >= 0 && loss <= 1).toBe(true);
    expect(loss > 0 && JSON.stringify(better.move) === JSON.stringify(move)).toBe(false);
  }
});

test('ending a turn that could have been won is the mistake, and the win is the better move', () => {
  const position = positionWith({
    pieces: [0, 1, 2].map((seat) => [seat, 'settlement', MIDDLE.corners[2 * seat]]),
    players: [{ hand: { wheat: 2, ore: 3 } }],
    house: { targetScore: 2, discardLimit: 7, friendlyRobber: false },
  });
  const view = botViewFor({ position, offer: null, seats, log: [] }, 'action');
  const city = { type: 'BUILD', kind: 'city', at: MIDDLE.corners[0] };
  expect(judge({ view, names }, { type: 'END_TURN' }).better).toMatchObject({
    move: city,
    chance: 1,
  });
  expect(judge({ view, names }, city).loss).toBe(0);
});

test('over all 36 throws, the luck of a roll comes to nothing', () => {
  const { position } = played.steps.filter(({ move }) => move.type === 'ROLL')[20].before;
  const evaluate = evaluatorOf(trainedNetwork());
  const lucks = EVERY_THROW.map((dice) => luckOfRoll(position, totalOf(dice), evaluate)[0]);
  expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0, 6);
  expect(Math.max(...lucks)).toBeGreaterThan(0.005);
});

test("one seat's luck is the others' bad luck, and a turning point is a rise in the chances", () => {
  const { luck, stages, turningPoints } = courseOf(played);
  expect(luck.reduce((sum, { dice, cards }) => sum + dice + cards, 0)).toBeCloseTo(0, 6);
  expect(turningPoints.length).toBeGreaterThan(0);
  for (const { turn, seat, change } of turningPoints) {
    expect(stages[turn].chances[seat] - stages[turn - 1].chances[seat]).toBe(change);
  }
});

test('the command gives the chances for each turn, and mistakes that point into the record', () => {
  const { status, stdout } = reviewText(JSON.stringify(record), '--json');
  const { chances, seats: reviewed } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(chances).toHaveLength(played.end.log.filter(({ type }) => type === 'turnBegan').length);
  chances.forEach((turn) => expect(turn.reduce((sum, each) => sum + each)).toBeCloseTo(1));
  expect(chances.at(-1)[played.end.position.seat]).toBe(1);
  expect(reviewed.map(({ name }) => name)).toEqual(names);
  expect(reviewed[1].mistakes.length).toBeGreaterThan(0);
  reviewed.forEach(({ mistakes }, seat) =>
    mistakes.forEach(({ move, played: made }) =>
      expect(record.moves[move]).toMatchObject({ seat, move: made }),
    ),
  );
});

test.each(['finished', 'mid'])('the released record islands-%s is reviewed for people', (name) => {
  const { status, stdout } = reviewText(savedText(`records/islands-${name}.json`));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^A game of \d+ turns?\..*luck [+-]\d/s);
});

test.each([
  ['a table', savedText('records/islands-table.json'), 'Table mode'],
  ['another game', savedText('records/witch-mid.json'), 'it is a record of "witch"'],
  ['no record', '{"a":1}', 'it is not a Statecade record'],
  [
    'an illegal move',
    JSON.stringify({ ...record, moves: record.moves.toSpliced(0, 1) }),
    'moves[0]: BUILD is illegal here',
  ],
])('%s is refused with its cause', (_, text, cause) => {
  const { status, stdout, stderr } = reviewText(text, '--json');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(cause);
});
