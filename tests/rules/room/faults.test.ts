import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { createRandom, digestOf } from '../../../machines/kit';
import { createDevice } from '../../../machines/room';
import { ROOM_RULES } from '../../../tools/server/games';
import { PLANS } from '../../support/room-plans';
import { openTestRoom } from './test-room';

describe('storing', () => {
  it('neither shows nor acknowledges a move until it is stored', async () => {
    const test = openTestRoom('witch');
    const [ann, bob] = await test.start('Ann', 'Bob');
    let finishWrite;
    test.disk.beforeWrite = () => new Promise((resolve) => (finishWrite = resolve));
    const id = ann.send(ann.moveOf(ann.view.moves[0]));
    await test.wait();
    const watcher = test.join('Bob');
    await test.wait();
    expect([ann.answersTo(id), bob.view.moveCount]).toEqual([[], 0]);
    finishWrite();
    await watcher;
    expect([ann.answersTo(id), bob.view.moveCount]).toEqual([['done'], 1]);
  });

  it('ends on a full disk, and takes the same move once there is space', async () => {
    const test = openTestRoom('witch');
    const [ann, bob] = await test.start('Ann', 'Bob');
    const flip = ann.moveOf(ann.view.moves[0]);
    test.disk.beforeWrite = () => Promise.reject(new Error('ENOSPC'));
    expect(await ann.ask(flip, 'flip')).toBeUndefined();
    expect(bob.messages.at(-1)).toEqual({ type: 'goodbye', refusal: { code: 'cannotStore' } });
    expect([bob.view.moveCount, test.endings]).toEqual([0, ['cannotStore']]);
    expect(await (await test.restart().join('Ann')).ask(flip, 'flip')).toBe('done');
    expect(test.moves()).toHaveLength(1);
  });

  it('ends for an error in its game, and throws nothing', async () => {
    const honest = ROOM_RULES.get('witch');
    const renamePictures = (view) => (view.moveCount > 0 ? view.no.such : view);
    const test = openTestRoom('witch', { rules: { ...honest, renamePictures } });
    await (await test.start('Ann', 'Bob'))[0].move();
    expect([test.endings, test.warnings.length]).toEqual([['restarting'], 1]);
  });
});

describe('restoring', () => {
  it('does nothing for a request that comes again, however much has happened since', async () => {
    const test = openTestRoom('islands');
    const [host] = await test.joinAll('Ann', 'Bob');
    await host.ask({ type: 'START' }, 'start');
    await test.playOut(host);
    const back = await test.restart().join('Ann');
    expect(await back.ask({ type: 'START' }, 'start')).toBe('done');
    expect(back.room).toMatchObject({ gameNumber: 1, phase: 'over' });
  });

  it('takes a move that was made after a pause, and refuses one that was overtaken', async () => {
    const test = openTestRoom('wheel', { pace: 1, plan: { ...PLANS.wheel, format: 'plain' } });
    const devices = await test.start('Ann', 'Bob', 'Cy');
    const mover = () => devices.find(({ view }) => view.moves.length > 0);
    await test.waitUntil(mover);
    const [first, spin] = [mover(), mover().moveOf({ type: 'SPIN' })];
    await first.ask(spin);
    await test.waitUntil(mover);
    const [second, next] = [mover(), mover().moveOf(mover().view.moves[0])];

    const { join, moves } = test.restart();
    const rejoin = ({ member }) => join(['Ann', 'Bob', 'Cy'][member]);
    expect(await (await rejoin(first)).ask(spin)).toBe('overtaken');
    expect(await (await rejoin(second)).ask(next)).toBe('done');
    const times = moves().map(({ at }) => at);
    expect(times).toEqual(times.toSorted((one, other) => one - other));
  });

  it('finishes closing a room that was killed as it closed', async () => {
    const test = openTestRoom('witch');
    await (await test.join('Ann')).ask({ type: 'CLOSE' });
    const { join, endings } = test.restart();
    expect([await join('Ann'), endings]).toEqual([{ refusal: { code: 'closed' } }, ['closed']]);
  });

  it('leaves memory half a minute after the last device, with no timer left', async () => {
    const test = openTestRoom('witch');
    const [ann] = await test.start('Ann');
    await ann.move();
    await test.wait(60_000);
    await ann.leave();
    await test.wait(29_999);
    expect(test.endings).toEqual([]);
    await test.wait(1);
    expect(test.endings).toEqual(['resting']);
    test.disk.beforeWrite = () => expect.unreachable();
    await test.wait(600_000);
    expect((await test.restart().join('Ann')).view.moveCount).toBe(1);
  });
});

/** Real devices play a whole game, while messages are dropped, delayed and repeated, and the room is killed. */
it.each([1, 2, 3, 4])(
  'applies each acknowledged move once, on bad lines (seed %i)',
  async (seed) => {
    const random = createRandom(seed);
    let test = openTestRoom('witch', { seed });
    const { ticker } = test;
    function carry(deliver) {
      const copies = random.pick([0, 2, 2, ...Array(20).fill(1)]);
      for (let copy = 0; copy < copies; copy += 1) {
        ticker.after(random.int(0, 30) === 0 ? random.int(0, 4000) : 0, deliver);
      }
    }

    function dial(ticket, { onText, onCut }) {
      const { room } = test;
      let [line, isOpen] = [undefined, true];
      void room.admit(ticket).then(({ member, refusal }) => {
        const send = (text) => carry(() => onText(text));
        if (isOpen) {
          line = refusal ? onCut(refusal) : room.connect(member, { send, close() {} });
        }
      });
      return {
        send: (text) => carry(() => line?.receive(text)),
        close() {
          isOpen = false;
          line?.leave();
        },
      };
    }

    function hold(name) {
      const bot = ROOM_RULES.get('witch').createStandIn(seed);
      const held = { acknowledged: [], isMoving: false };
      const clock = {
        setTimeout: (fire, delay) => ticker.after(delay, fire),
        clearTimeout: (cancel) => cancel(),
      };
      const input = { newcomer: { name, isScreen: false } };
      held.device = createDevice({
        ...{ token: digestOf(name), dial, ticker, idPrefix: '', recorded: () => 0 },
        startFlow: (machine) => createActor(machine, { input, clock }).start(),
        onRecord: (_, record) => (held.record = record),
        onUpdate(state) {
          held.state = state;
          return state.table && bot.watch(state.table.view);
        },
      });
      held.play = async () => {
        const view = held.state?.table?.view;
        if (view?.moves.length > 0 && !held.isMoving) {
          held.isMoving = true;
          const move = bot.choose(view);
          held.acknowledged.push(...((await held.device.move(move)) ? [] : [move]));
          held.isMoving = false;
        }
      };
      return held;
    }

    const players = [hold('Ann'), hold('Bob')];
    await test.waitUntil(() => players.every(({ state }) => state));
    void players[0].device.ask({ type: 'START' });
    let kills = 0;
    await test.waitUntil(() => {
      players.forEach(({ play }) => void play());
      if (random.int(0, 25) === 0) {
        kills += 1;
        // A write that was on its way may or may not have reached the disk.
        const [dying, isWritten] = [test, random.int(0, 1) === 1];
        dying.disk.beforeWrite = (entries) => {
          dying.stored.push(...(isWritten ? entries : []));
          test = dying.restart();
          throw new Error('killed');
        };
      }
      return players.every(({ record, isMoving }) => record && !isMoving);
    });
    expect(kills).toBeGreaterThan(0);
    for (const [seat, { record, acknowledged }] of players.entries()) {
      const stored = record.moves.filter((each) => each.seat === seat).map(({ move }) => move);
      expect(stored).toEqual(acknowledged);
    }
  },
);
