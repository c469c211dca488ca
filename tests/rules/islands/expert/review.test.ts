import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import {
  botViewFor,
  chooseMove,
  courseOf,
  dealPlay,
  hintFor,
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
import { decisionsOf } from '../../../../machines/islands/review/verdicts';
import { EVERY_THROW, totalOf } from '../../../../machines/islands/rules/dice';
import { discard } from '../../../../machines/islands/rules/turn/robbery';
import { playOut } from '../../../../machines/kit';
import { statecade } from '../../../support/command';
import { savedText } from '../../../support/saved';
import { setupOf } from '../boards';
import { arm, cards, MIDDLE, outward, positionWith } from '../positions';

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
  for (const [{ before, question, seat, move }] of decisionsOf(played)) {
    const { loss, better } = judge({ view: botViewFor(before, question, seat), names }, move);
    expect(whyIllegal({ ...before, seat }, question, better.move)).toBeUndefined();
    expect(loss >= 0 && loss <= 1).toBe(true);
    expect(
      loss > 0 && question !== 'discard' && JSON.stringify(better.move) === JSON.stringify(move),
    ).toBe(false);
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

/** Three seats, each with a settlement on one hex of wood and another further out. */
function tableWith(more) {
  return positionWith({
    tiles: { [MIDDLE.id]: { terrain: 'wood', number: 8 } },
    pieces: [0, 1, 2].flatMap((seat) => [
      [seat, 'settlement', MIDDLE.corners[2 * seat]],
      [seat, 'settlement', arm(MIDDLE.corners[2 * seat], outward(MIDDLE.corners[2 * seat]), 3)[3]],
    ]),
    ...more,
  });
}
const requestIn = (position, question, offer = null) => ({
  view: botViewFor({ position, offer, seats, log: [] }, question),
  names,
});

test('a discard is judged once, and in the cards that were given up', () => {
  let position = tableWith({
    players: [{ hand: { wood: 3, sheep: 1, wheat: 2, ore: 3 }, discards: 4 }],
    house: { targetScore: 3, discardLimit: 7, friendlyRobber: false },
  });
  const steps = ['wood', 'ore', 'ore', 'wheat'].map((resource, index) => {
    const before = { position, offer: null, seats, log: [] };
    position = discard(position, 0, resource);
    return { index, seat: 0, question: 'discard', move: { type: 'DISCARD', resource }, before };
  });
  const [verdict, ...others] = verdictsOn({ steps, end: { seats } }, 0, Infinity);
  expect(others).toEqual([]);
  expect(verdict.mistake.played.advice).toBe('Discard 1 wood, 2 ore and 1 wheat.');
  expect(verdict.mistake.played.move).toBe(steps[verdict.move].move);
  expect(verdict.mistake.better.move).not.toEqual(verdict.mistake.played.move);
});

test.each([
  ['roadBuilding', { type: 'PLAY_ROAD_BUILDING' }],
  ['yearOfPlenty', { type: 'PLAY_YEAR_OF_PLENTY' }],
  ['monopoly', { type: 'PLAY_MONOPOLY', resource: 'ore' }],
])('%s is judged when it is played before the roll', (card, move) => {
  const position = tableWith({ players: [{ developments: [card] }], turn: { hasRolled: false } });
  expect(judge(requestIn(position, 'roll'), move).played.move).toEqual(move);
});

test('declining a rival who is about to win is no mistake, however good the offer', () => {
  const lavish = cards({ wheat: 2, ore: 3 });
  const position = tableWith({
    seat: 1,
    players: [{ hand: { wood: 1 } }, { hand: lavish, seen: lavish }],
    turn: { offersMade: 1 },
    house: { targetScore: 4, discardLimit: 7, friendlyRobber: false },
  });
  const offer = { give: lavish, take: cards({ wood: 1 }), asking: [0], bids: [] };
  expect(hintFor(requestIn(position, 'reply', offer))).toMatchObject({
    move: { type: 'DECLINE' },
    others: [],
  });
  expect(judge(requestIn(position, 'reply', offer), { type: 'DECLINE' }).loss).toBe(0);
});

test('an offer that would win is not called a sure win, and a winning move is', () => {
  const hintWith = (hand) =>
    hintFor(
      requestIn(
        tableWith({
          players: [
            { hand, developments: ['point', 'point'] },
            { hand: { ore: 1, sheep: 2 } },
            { hand: { brick: 3 } },
          ],
          house: { targetScore: 5, discardLimit: 7, friendlyRobber: false },
          deck: [],
        }),
        'action',
      ),
    );
  expect(hintWith({ wheat: 2, ore: 3 })).toMatchObject({ reason: 'It wins the game.', chance: 1 });
  const { move, chance } = hintWith({ wheat: 2, ore: 2, wood: 2 });
  expect([move.type, chance < 0.999]).toEqual(['OFFER', true]);
});

test('the end of a game that the host cut short is no turning point', () => {
  const moves = record.moves.slice(
    0,
    played.steps.filter(({ move }) => move.type === 'ROLL')[9].index,
  );
  const ending = { at: moves.at(-1).at, by: 'host', seat: null, move: { type: 'END_EARLY' } };
  const { stages, turningPoints } = courseOf(
    readPlayed({ ...record, moves: [...moves, ending] }, 'it'),
  );
  expect(stages.at(-1).chances).toContain(1);
  expect(turningPoints.map(({ turn }) => turn)).not.toContain(stages.length - 1);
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
