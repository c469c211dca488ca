import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BOT_TIME_LIMIT, actorOf, parseRecord, stateName } from '../../../machines/kit';
import {
  expectToResume,
  openMatch,
  playRandomly,
  positionOf,
  startMatch,
} from '../../support/matches';
import { race } from '../../support/race';
import { reasonOf } from '../../support/states';
import { createTestTicker } from '../../support/ticker';

const ROLL = { type: 'ROLL' };
const PASS = { type: 'PASS' };

function startRace(options = {}) {
  const ticker = createTestTicker();
  const failures = [];
  const match = startMatch(race, { goal: 30 }, 7, {
    ticker,
    bots: { choose: () => ROLL },
    onBotFailure: (message) => failures.push(message),
    ...options,
  });
  const state = () => stateName(match.snapshot());
  const moves = () => match.record().moves.map(({ by, move }) => `${by} ${move.type}`);
  return { match, ticker, failures, state, moves };
}

describe('the gate', () => {
  it('takes a move to the child machine that wants it, and records it with its time', () => {
    const { match, ticker, state } = startRace();
    ticker.advance(250);
    expect(match.send(ROLL)).toEqual({ accepted: true });
    expect(state()).toBe('turn showing');
    expect(match.record().moves).toEqual([{ at: 250, by: 'player', seat: 0, move: ROLL }]);
    expect(actorOf(match.snapshot(), race.machine.implementations.actors.turn)?.value).toBe(
      'showing',
    );
  });

  it.each([
    ['a malformed move', [], { type: 'FLY' }, /not a move in this game/],
    ['a move out of turn', [PASS], ROLL, /Waiting for Tortoise to move/],
    ["a timer's move", [], { type: 'TIME_UP' }, /Only the timer/],
    ['a move that the chart does not take', [ROLL], ROLL, /not possible now/],
  ])('refuses %s, logs it and changes nothing', (_name, before, move, reason) => {
    const { match } = startRace();
    before.forEach((earlier) => match.send(earlier));
    const position = positionOf(match);
    expect(reasonOf(race, match.send(move))).toMatch(reason);
    expect(positionOf(match)).toEqual(position);
    expect(match.record().moves).toHaveLength(before.length);
    expect(match.log().at(-1)?.cause.kind).toBe('refusal');
  });

  it.each([
    ['player', 0, { code: 'notYourTurn', name: 'Tortoise' }],
    ['player', null, { code: 'notYourTurn', name: 'Tortoise' }],
    ['inspector', 0, { code: 'notYourTurn', name: 'Tortoise' }],
    ['player', 1, { code: 'botsSeat', name: 'Tortoise' }],
    ['player', 2, { code: 'noSuchSeat', seat: 2 }],
    ['timer', null, { code: 'notNow', type: 'ROLL' }],
  ])("in the bot's turn, refuses a %s who moves for seat %s", (by, seat, refusal) => {
    const { match } = startRace();
    match.send(PASS);
    expect(match.send(ROLL, by, seat)).toEqual({ accepted: false, refusal });
  });

  it("records each move's seat, and none for a timer's", () => {
    const { match, ticker } = startRace();
    ticker.advance(5000 + 500 + 1000);
    match.send(PASS, 'player', 0);
    expect(match.record().moves.map(({ seat }) => seat)).toEqual([null, 1, 0]);
  });

  it('marks a match once the inspector has moved in it, also after a reload', () => {
    const { match } = startRace();
    match.send(PASS);
    expect(match.snapshot().isAssisted).toBe(false);
    match.send(PASS, 'inspector');
    match.send(PASS);
    expect(openMatch(race, match.record()).snapshot().isAssisted).toBe(true);
  });
});

describe('time', () => {
  it('records a deadline and a bot as moves, and a pause not at all', () => {
    const { ticker, state, moves } = startRace();
    ticker.advance(5000 + 500 + 1000);
    expect(moves()).toEqual(['timer TIME_UP', 'bot ROLL']);
    expect(state()).toBe('turn choosing.human');
  });

  it('paces pauses by the tempo', () => {
    const { match } = startRace({ tempo: () => ({ factor: 2, reducedMotion: true }) });
    match.send(ROLL);
    expect(match.snapshot().pause).toEqual({ startedAt: 0, dueAt: 200 });
  });

  it('holds timers and bots while paused, and lets one through at each step', () => {
    const { match, ticker, state, moves } = startRace();
    match.send(ROLL);
    match.pause();
    ticker.advance(60_000);
    expect([state(), match.now()]).toEqual(['turn showing', 0]);
    match.step();
    expect(state()).toBe('turn choosing.bot');
    match.step();
    expect(moves()).toEqual(['player ROLL', 'bot ROLL']);
    match.resume();
    ticker.advance(1000);
    expect(state()).toBe('turn choosing.human');
  });
});

describe('bots', () => {
  it.each([
    ['throws', () => JSON.parse('{'), /JSON/],
    ['rejects', () => Promise.reject(new Error('lost its worker')), /lost its worker/],
    ['makes an illegal move', () => ({ type: 'FLY' }), /refused/],
    ['overruns', () => new Promise(() => undefined), /too long/],
  ])('one that %s is replaced for that move', async (_name, choose, cause) => {
    const { match, ticker, failures, moves } = startRace({ bots: { choose } });
    match.send(PASS);
    ticker.advance(500);
    await Promise.resolve();
    if (failures.length === 0) {
      ticker.advance(BOT_TIME_LIMIT);
    }
    expect(moves()).toEqual(['player PASS', 'bot PASS']);
    expect(failures).toEqual([expect.stringMatching(cause)]);
  });

  it('pausing cancels a bot that is thinking, and resuming asks it again', async () => {
    const signals = [];
    const choose = (_request, signal) => {
      signals.push(signal);
      return Promise.resolve(ROLL);
    };
    const { match, ticker, moves } = startRace({ bots: { choose } });
    match.send(PASS);
    ticker.advance(500);
    match.pause();
    await Promise.resolve();
    expect([signals[0].aborted, moves()]).toEqual([true, ['player PASS']]);
    match.resume();
    ticker.advance(0);
    await Promise.resolve();
    expect(moves()).toEqual(['player PASS', 'bot ROLL']);
  });

  it('rewinding cancels a bot that a step set thinking', async () => {
    const { match, moves } = startRace({ bots: { choose: () => Promise.resolve(ROLL) } });
    match.pause();
    match.send(PASS);
    match.step();
    match.rewindTo(0);
    await Promise.resolve();
    expect(moves()).toEqual(['player PASS']);
    match.returnToPresent();
    match.step();
    await Promise.resolve();
    expect(moves()).toEqual(['player PASS', 'bot ROLL']);
  });
});

describe('the past', () => {
  it('shows an earlier moment without touching the game', () => {
    const { match, ticker, state } = startRace();
    match.send(ROLL);
    ticker.advance(2500);
    const present = positionOf(match);
    match.rewindTo(1);
    expect([match.mode(), state()]).toEqual(['rewound', 'turn showing']);
    expect(match.send(ROLL).accepted).toBe(false);
    ticker.advance(60_000);
    match.returnToPresent();
    expect([match.mode(), positionOf(match)]).toEqual(['live', present]);
  });

  it('plays on from any moment, exactly as it was', () => {
    for (const entry of [0, 1, 2, 3]) {
      const { match, ticker } = startRace();
      match.send(ROLL);
      ticker.advance(2500);
      match.rewindTo(entry);
      const then = positionOf(match);
      match.playOn();
      expect([match.mode(), positionOf(match)]).toEqual(['live', then]);
      expect(match.log()).toHaveLength(entry + 1);
    }
  });

  it('undoes only what the game allows', () => {
    const { match, moves } = startRace();
    match.send(PASS);
    match.undo();
    expect(moves()).toEqual([]);
    match.send(ROLL);
    match.undo();
    expect(moves()).toEqual(['player ROLL']);
  });

  it('logs each event with the transitions that it took, passing states included', () => {
    const { match } = startRace();
    match.send(PASS);
    const { deliveries } = match.log().at(-1)!;
    const toRoot = deliveries.find((delivery) => delivery.to === 'race');
    expect(deliveries[0]).toMatchObject({ event: PASS, to: 'turn', from: null });
    expect(toRoot?.steps.map((step) => step.value)).toEqual(['judging', 'turn']);
  });
});

describe('records', () => {
  it('resume at any cut point, for any seed', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(40), (seed, cut) =>
        expectToResume(race, { goal: 30 }, { seed, cut, limit: 200 }),
      ),
    );
  });

  it('resume in the middle of a pause, which then runs out', () => {
    const { match, ticker } = startRace();
    match.send(ROLL);
    ticker.advance(400);
    const resumed = openMatch(race, match.record(), { ticker });
    expect(stateName(resumed.snapshot())).toBe('turn showing');
    ticker.advance(600);
    expect(stateName(resumed.snapshot())).toBe('turn choosing.bot');
  });

  it('replay without a bot or a cue', () => {
    const { match, ticker } = startRace();
    const cues = [];
    match.subscribe({ onCue: (cue) => cues.push(cue.type) });
    match.send(ROLL);
    ticker.advance(2500);
    expect(cues).toEqual(['rolled', 'rolled']);
    match.open(match.record());
    expect(cues).toHaveLength(2);
  });

  it('of version 1, which have no seats, replay to the same moves with their seats', () => {
    const { match, ticker } = startRace();
    ticker.advance(5000 + 500 + 1000);
    match.send(ROLL);
    const record = match.record();
    const moves = record.moves.map(({ at, by, move }) => ({ at, by, move }));
    const old = parseRecord(race, { ...record, version: 1, moves }, 'old.json');
    expect(openMatch(race, old).record()).toEqual(record);
  });

  it('with a move from the wrong seat are refused', () => {
    const moves = [{ at: 0, by: 'inspector', seat: 1, move: ROLL }];
    expect(() => openMatch(race, { ...startRace().match.record(), moves })).toThrow(
      'moves[0]: ROLL is illegal here. Waiting for Hare to move.',
    );
  });

  it('with an illegal move are refused, and leave the match as it was', () => {
    const match = startMatch(race, { goal: 1 });
    playRandomly(match, 1, 100);
    const record = match.record();
    const moves = [...record.moves, { at: 0, by: 'player', move: ROLL }];
    expect(() => match.open({ ...record, moves }, 'old.json')).toThrow(
      `old.json: moves[${record.moves.length}]: ROLL is illegal here`,
    );
    expect(match.record()).toEqual(record);
  });

  it.each([
    [[], /not a Statecade record/],
    [{ version: 99, game: 'race' }, /newer Statecade/],
    [{ version: 1, game: 'chess' }, /record of "chess"/],
    [{ version: 1, game: 'race', seed: 1, setup: {}, moves: [], playTime: 0 }, /setup\.goal/],
  ])('of the wrong form name the cause: %j', (value, cause) => {
    expect(() => parseRecord(race, value, 'file')).toThrow(cause);
  });

  it('keep every move before one that broke a machine', () => {
    const { match, moves } = startRace({ bots: undefined });
    match.send(PASS);
    expect(match.send({ type: 'EXPLODE' }, 'inspector').accepted).toBe(false);
    expect([match.mode(), match.fault().message]).toEqual(['broken', 'boom']);
    expect(moves()).toEqual(['player PASS']);
  });
});
