import { describe, expect, it } from 'vitest';
import { BOT_TIME_LIMIT } from '../../../machines/kit';
import { LIMITS } from '../../../machines/room';
import { RACE_WINDOW } from '../../../machines/room/server/race';
import { alphabetOf } from '../../../machines/wheel';
import { ROOM_RULES } from '../../../tools/server/games';
import { PLANS } from '../../support/room-plans';
import { openTestRoom } from './test-room';

const sendersIn = ({ moves }) => moves().map(({ by }) => by);
const standIn = (seat, isOn) => ({ type: 'SET_STAND_IN', seat, isOn });

describe('refusals', () => {
  it('refuses a move for another seat, out of turn or from a watcher, and plays on', async () => {
    const test = openTestRoom('witch');
    const [ann, bob, watcher] = await test.start('Ann', 'Bob', 'Wes');
    const [flip] = ann.view.moves;
    expect(await bob.move(flip, { seat: 0 })).toBe('notYourSeat');
    expect(await ann.move(flip, { seat: null })).toBe('notYourSeat');
    expect(await bob.move(flip)).toBe('notYourTurn');
    expect(await watcher.move(flip, { seat: 0 })).toBe('watching');
    expect(await bob.ask({ type: 'SKIP_PAUSE' })).toBe('notYourSeat');
    expect(await ann.move({ type: 'WIN' })).toBe('malformed');
    expect(await ann.move(flip)).toBe('done');
    expect(test.moves()).toHaveLength(1);
  });

  it.each([
    ['', 'malformed'],
    ['null', 'malformed'],
    ['{"id":"1","request":{"type":"FINISH"}}', 'malformed'],
    ['{"id":"1","request":{"type":"JOIN","name":"x","key":"y"}}', 'malformed'],
    ['['.repeat(30_000) + ']'.repeat(30_000), 'malformed'],
    ['é'.repeat(LIMITS.messageBytes / 2 + 1), 'tooLarge'],
  ])('refuses message %#, and plays on', async (text, code) => {
    const { start, wait } = openTestRoom('witch');
    const [ann] = await start('Ann', 'Bob');
    ann.receive(text);
    await wait();
    expect(ann.messages.at(-1).refusal.code).toBe(code);
    expect(await ann.move()).toBe('done');
  });

  it('takes 20 messages a second, and cuts off a device that will not slow down', async () => {
    const { start, wait } = openTestRoom('witch');
    const [ann, bob] = await start('Ann', 'Bob');
    const react = () => bob.send({ type: 'REACT', reaction: 'wow' });
    const ids = Array.from({ length: 21 }, react);
    await wait(1000);
    expect(ids.flatMap(bob.answersTo)).toEqual([...Array(20).fill('done'), 'tooFast']);
    Array.from({ length: 300 }, react);
    await wait();
    expect([bob.isClosed, await ann.move()]).toEqual([true, 'done']);
  });
});

describe('buzzers', () => {
  async function openTossUp() {
    const test = openTestRoom('wheel', { pace: 1 });
    const devices = await test.start('Ann', 'Bob', 'Cy');
    await test.waitUntil(() => devices[0].view.question === 'buzz');
    const buzzOf = (device, pressedAt) => device.moveOf(device.view.moves[0], { pressedAt });
    return { ...test, devices, buzzOf };
  }

  it('ranks presses by when they were made, within 150 ms of the first', async () => {
    const { devices, buzzOf, wait } = await openTossUp();
    const [ann, bob, cy] = devices;
    const [first, second, third] = [buzzOf(ann, 300), buzzOf(bob, 200), buzzOf(cy, 100)];
    ann.send(first, 'a');
    await wait(RACE_WINDOW - 1);
    bob.send(second, 'b');
    await wait(1);
    expect([ann.answersTo('a'), bob.answersTo('b')]).toEqual([['beaten'], ['done']]);
    expect(await cy.ask(third)).not.toBe('done');
    expect(cy.view.toMove).toEqual([1]);
  });

  it('gives a press that comes twice the same answer twice', async () => {
    const { devices, buzzOf, wait, moves } = await openTossUp();
    [1, 2].forEach(() => devices[0].send(buzzOf(devices[0], 100), 'same'));
    await wait(RACE_WINDOW);
    expect(devices[0].answersTo('same')).toEqual(['done', 'done']);
    expect(moves().filter(({ move }) => move.type === 'BUZZ')).toHaveLength(1);
  });

  it('counts a press although a cell has turned since, and times nobody', async () => {
    const { devices, buzzOf, wait, waitUntil } = await openTossUp();
    const [ann] = devices;
    await ann.ask({ type: 'SET_TIMER', seconds: 1 });
    const press = buzzOf(ann, 100);
    await waitUntil(() => ann.view.moveCount > press.seen);
    expect(ann.table.deadlines).toEqual([null, null, null]);
    ann.send(press, 'late');
    await wait(RACE_WINDOW);
    expect(ann.answersTo('late')).toEqual(['done']);
  });
});

describe('the turn timer', () => {
  async function openTimed() {
    const test = openTestRoom('witch', { pace: 1 });
    const [ann, bob] = await test.start('Ann', 'Bob');
    await ann.ask({ type: 'SET_TIMER', seconds: 10 });
    return { ...test, ann, bob };
  }

  it('has a bot end the turn, and then gives the seat back', async () => {
    const test = await openTimed();
    expect(test.bob.table.deadlines).toEqual([10_000, null]);
    await test.wait(9999);
    expect(sendersIn(test)).toEqual([]);
    await test.wait(1);
    expect(sendersIn(test)).toEqual(['standIn']);
    await test.waitUntil(() => test.bob.view.moves.length > 0, 100, 90);
    const count = test.moves().length;
    await test.wait(9000);
    expect(test.moves()).toHaveLength(count);
  });

  it('waits in a pause, and goes on from where it was', async () => {
    const test = await openTimed();
    await test.wait(6000);
    await test.ann.ask({ type: 'PAUSE' });
    await test.wait(60_000);
    expect(test.bob.table.deadlines).toEqual([10_000, null]);
    await test.ann.ask({ type: 'RESUME' });
    await test.wait(4000);
    expect(sendersIn(test)).toEqual(['standIn']);
  });

  it('starts whole when it is set in a pause', async () => {
    const { ann, wait } = await openTimed();
    await wait(6000);
    await ann.ask({ type: 'PAUSE' });
    await ann.ask({ type: 'SET_TIMER', seconds: 5 });
    await ann.ask({ type: 'RESUME' });
    expect(ann.table.deadlines).toEqual([11_000, null]);
  });

  it('cannot be put off by calling a bot and sending it away', async () => {
    const test = await openTimed();
    for (let step = 0; step < 22; step += 1) {
      await test.ann.ask(standIn(0, step % 2 === 0));
      await test.wait(500);
    }
    expect(sendersIn(test)).toContain('standIn');
  });

  it('does not count the time that an offer waits for its answers', async () => {
    const test = openTestRoom('islands');
    const devices = await test.start('Ann', 'Bob', 'Cy');
    const [ann] = devices;
    const held = () => Object.entries(ann.view.position.players[0].hand).find(([, n]) => n > 0);
    const mayOffer = () => ann.view.moves.some(({ type }) => type === 'END_TURN') && held();
    await test.waitUntil(() => {
      const mover = devices.find(({ view }) => view.moves.length > 0);
      return mayOffer() || void mover?.send(mover.moveOf(mover.view.moves[0]));
    });
    await ann.ask({ type: 'SET_TIMER', seconds: 10 });
    const [given] = held();
    const offer = {
      type: 'OFFER',
      give: { [given]: 1 },
      take: { [given === 'ore' ? 'sheep' : 'ore']: 1 },
    };
    expect(await ann.move(offer)).toBe('done');
    const count = test.moves().length;
    await test.wait(10_000);
    await test.wait(9000);
    expect(
      test
        .moves()
        .slice(count)
        .map(({ seat }) => seat)
        .sort(),
    ).toEqual([1, 2]);
  });
});

describe('stand-ins', () => {
  it('play a seat until it is taken back', async () => {
    const test = openTestRoom('witch', { pace: 1 });
    const [ann] = await test.start('Ann', 'Bob');
    await ann.ask(standIn(0, true));
    await test.wait(900);
    await ann.ask(standIn(0, false));
    await test.wait(20_000);
    expect(sendersIn(test)).toEqual(['standIn']);
  });

  it('do not play while nobody is there', async () => {
    const test = openTestRoom('witch', { pace: 1 });
    const [ann] = await test.start('Ann');
    await ann.ask(standIn(0, true));
    await ann.leave();
    await test.wait(20_000);
    expect(sendersIn(test)).toEqual([]);
  });

  it.each([
    ['throws', () => Promise.reject(new Error('broken'))],
    ['never answers', () => new Promise(() => undefined)],
    ['chooses an illegal move', () => ({ type: 'FLIP', square: 999 })],
  ])('make a legal move if their bot %s', async (_, choose) => {
    const rules = { ...ROOM_RULES.get('witch'), createStandIn: () => ({ choose }) };
    const test = openTestRoom('witch', { rules, pace: 1 });
    await (await test.start('Ann', 'Bob'))[0].ask(standIn(0, true));
    await test.wait(900);
    await test.wait(BOT_TIME_LIMIT);
    expect(sendersIn(test)).toContain('standIn');
  });

  it.each([
    ['plain', 1],
    ['full', 2],
  ])('finish a %s show outside English, with seed %i', async (format, seed) => {
    const answers = 'AÑO NUEVO,BUENOS DIAS,LA CASA AZUL,EL GATO,AGUA FRIA,UN OSO,MI TIA,OJO,AIRE';
    const puzzles = answers.split(',').map((answer) => ({ answer, category: answer[0] }));
    const plan = { ...PLANS.wheel, puzzles, format, alphabet: alphabetOf('es') };
    const test = openTestRoom('wheel', { plan, seed });
    await test.playOut((await test.start('Ann', 'Bob', 'Cy'))[0]);
    expect(test.warnings).toEqual([]);
  });
});
