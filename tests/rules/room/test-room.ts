/* A room with its journal in memory, on a clock that the test moves, and devices without a network. */
import { setImmediate as settled } from 'node:timers/promises';
import { expect } from 'vitest';
import { digestOf } from '../../../machines/kit';
import { openRoom } from '../../../machines/room';
import { patch } from '../../../machines/room/delta';
import { ROOM_RULES, think } from '../../../tools/server/games';
import { PLANS } from '../../support/room-plans';
import { createTestTicker } from '../../support/ticker';

const copyOf = (value) => JSON.parse(JSON.stringify(value));

export function openTestRoom(game, options = {}) {
  const { rules = ROOM_RULES.get(game), plan = PLANS[game], pace = 0, pictures = [] } = options;
  const { stored = [], ticker = createTestTicker(), seed = 'a seed' } = options;
  const endings = [];
  const warnings = [];
  /** A test may put its own step before each write. */
  const disk = { beforeWrite: async () => undefined };
  async function append(entries) {
    await disk.beforeWrite(entries);
    stored.push(...copyOf(entries));
  }
  const room = openRoom({
    rules,
    opening: { game, plan, pace, pictures },
    journal: { entries: [...stored], append },
    ticker,
    // The islands' quickest bot will do, and the wheel's ignore the name.
    bots: { choose: (request) => think(game, { ...request, bot: 'greedy' }) },
    drawSeed: () => digestOf(`${seed} ${stored.length}`),
    onWarning: (message) => warnings.push(message),
    onEnd: (ending) => endings.push(ending),
  });

  async function wait(milliseconds = 0) {
    ticker.advance(milliseconds);
    await settled();
  }

  async function waitUntil(isMet, step = 100, mostSteps = 20_000) {
    for (let steps = 0; !isMet(); steps += 1) {
      expect(steps, 'It never happened').toBeLessThan(mostSteps);
      await wait(step);
    }
  }

  /** The same name is the same device. */
  async function join(name, ticket = {}) {
    const { member, refusal } = await room.admit({ token: digestOf(name), name, ...ticket });
    if (refusal) {
      return { refusal };
    }
    const device = { member, texts: [], messages: [], isClosed: false };
    function hear(text) {
      const [, message] = JSON.parse(text);
      device.texts.push(text);
      device.messages.push(message);
      if (message.type === 'update') {
        device.room = patch(device.room, message.room);
        device.table = patch(device.table, message.table);
        device.view = device.table?.view;
      }
    }
    const close = () => (device.isClosed = true);
    const line = room.connect(member, { send: hear, close }, ticket.recorded);
    const heard = (type) => device.messages.filter((message) => message.type === type);
    const answersTo = (id) =>
      heard('answer')
        .filter((answer) => answer.id === id)
        .map(({ refusal }) => refusal?.refusal?.code ?? refusal?.code ?? 'done');
    let sent = 0;
    function send(request, id = `${ticker.now()}.${stored.length}.${(sent += 1)}`) {
      line.receive(JSON.stringify({ id, request }));
      return id;
    }
    /** Gives `done`, or the refusal's code. */
    async function ask(request, id) {
      const asked = send(request, id);
      await settled();
      return answersTo(asked).at(-1);
    }
    const moveOf = (move, changes) => ({
      type: 'MOVE',
      move,
      seat: device.view.seat,
      game: device.room.gameNumber,
      seen: device.view.moveCount,
      pressedAt: 0,
      ...changes,
    });
    await settled();
    return Object.assign(device, {
      ...{ heard, answersTo, send, ask, moveOf, receive: line.receive },
      move: (move = device.view.moves[0], changes = {}) => ask(moveOf(move, changes)),
      async leave() {
        line.leave();
        await settled();
      },
    });
  }

  async function joinAll(...names) {
    const devices = [];
    for (const name of names) {
      devices.push(await join(name));
    }
    return devices;
  }

  /** The first of them is the host. */
  async function start(...names) {
    const devices = await joinAll(...names);
    expect(await devices[0].ask({ type: 'START' })).toBe('done');
    await wait();
    return devices;
  }

  /** Gives every seat to a bot, and waits for the end. */
  async function playOut(host) {
    for (const [seat, { bot }] of host.view.seats.entries()) {
      await (bot ? undefined : host.ask({ type: 'SET_STAND_IN', seat, isOn: true }));
    }
    await waitUntil(() => {
      if (host.view.phase === 'roundSummary') {
        host.send(host.moveOf({ type: 'CONTINUE' }));
      }
      return host.room.phase === 'over';
    });
  }

  /** As if its process had been killed, and another had read its journal. */
  function restart(changes = {}) {
    room.end('restarting');
    return openTestRoom(game, { ...options, stored, ticker, ...changes });
  }

  const moves = () => stored.flatMap(({ move }) => move ?? []);
  return {
    ...{ room, ticker, stored, disk, endings, warnings, moves },
    ...{ wait, waitUntil, join, joinAll, start, playOut, restart },
  };
}
