import { describe, expect, it } from 'vitest';
import { seatCardsOf } from '../../../src/room/people/seats';
import { digestOf, parseRecord, replay } from '../../../machines/kit';
import { LIMITS } from '../../../machines/room';
import { puzzlesIn } from '../../../machines/wheel/rules/setup';
import { ROOM_RULES } from '../../../tools/server/games';
import { PLANS } from '../../support/room-plans';
import { openTestRoom } from './test-room';

const SHORT_SHOW = { ...PLANS.wheel, format: 'plain' };

const seatsIn = ({ room }) => room.members.map(({ seat }) => seat);
const goodbyeOf = (device) => device.heard('goodbye')[0]?.refusal.code;
const place = ({ member }, seat) => ({ type: 'PLACE', member, seat });

describe('joining', () => {
  it('fills the seats, and lets later arrivals and shared screens watch', async () => {
    const { join } = openTestRoom('witch');
    const host = await join('Ann');
    await join('Wall', { isScreen: true });
    await join('Bob');
    await join('Cy');
    expect(seatsIn(host)).toEqual([0, null, 1, null]);
  });

  it('knows a device by its token, which it does not store', async () => {
    const { join, stored } = openTestRoom('witch');
    await (await join('Ann')).leave();
    expect((await join('Ann', { name: undefined })).room.members).toHaveLength(1);
    expect(JSON.stringify(stored)).not.toContain(digestOf('Ann'));
    expect(await join('Forger', { name: undefined })).toEqual({
      refusal: { code: 'unknownToken' },
    });
  });

  it('keeps a name as short, visible and distinct text', async () => {
    const { join, joinAll } = openTestRoom('witch');
    const [host] = await joinAll('Ann', 'ann', '<b>\u202eBob\n</b>', 'x'.repeat(99));
    const names = host.room.members.map(({ name }) => name);
    expect(names).toEqual(['Ann', 'ann 2', '<b> Bob </b>', 'x'.repeat(LIMITS.nameLength)]);
    expect(await join(' \u200b')).toEqual({ refusal: { code: 'needsName' } });
  });

  it('takes 60 devices, and still lets those come back', async () => {
    const { join, joinAll } = openTestRoom('witch');
    await joinAll(...Array.from({ length: 60 }, (_, count) => `Pupil ${count}`));
    expect(await join('Late')).toEqual({ refusal: { code: 'roomFull' } });
    expect((await join('Pupil 7')).member).toBe(7);
  });

  it('lets only members into a locked room', async () => {
    const { join, joinAll } = openTestRoom('witch');
    const [host] = await joinAll('Ann', 'Bob');
    await host.ask({ type: 'SET_LOCK', isLocked: true });
    expect(await join('Cy')).toEqual({ refusal: { code: 'locked' } });
    expect((await join('Bob')).member).toBe(1);
  });

  it('sends a removed member away for good', async () => {
    const { join, start } = openTestRoom('witch');
    const [host, guest] = await start('Ann', 'Bob');
    await host.ask({ type: 'REMOVE', member: guest.member });
    expect([goodbyeOf(guest), guest.isClosed]).toEqual(['removed', true]);
    expect(await guest.ask({ type: 'REACT', reaction: 'wow' })).toBeUndefined();
    expect(await join('Bob')).toEqual({ refusal: { code: 'removed' } });
  });

  it('closes the oldest of a member’s five lines', async () => {
    const lines = await openTestRoom('witch').joinAll(...Array(5).fill('Ann'));
    expect(lines.map(goodbyeOf)).toEqual(['elsewhere', ...Array(4)]);
  });
});

describe('commands', () => {
  it.each([
    ...['START', 'PAUSE', 'RESUME', 'GATHER', 'CLOSE', 'DEAL_TEAMS'].map((type) => ({ type })),
    { type: 'PLACE', member: 0, seat: null },
    { type: 'SET_SCREEN', member: 0, isScreen: true },
    { type: 'SET_STAND_IN', seat: 0, isOn: true },
    { type: 'SET_SEATS', count: 3 },
    { type: 'SET_LOCK', isLocked: true },
    { type: 'SET_TIMER', seconds: 5 },
    { type: 'REMOVE', member: 0 },
    { type: 'PASS_HOST', member: 1 },
  ])('refuses $type from a guest', async (command) => {
    const { joinAll, stored } = openTestRoom('witch');
    const [, guest] = await joinAll('Ann', 'Bob');
    expect(await guest.ask(command)).toBe('hostOnly');
    expect(stored).toHaveLength(2);
  });

  it.each([
    [{ type: 'PAUSE' }, 'notNow'],
    [{ type: 'PLACE', member: 9, seat: 0 }, 'noSuchMember'],
    [{ type: 'PLACE', member: 0, seat: 2 }, 'noSuchSeat'],
    [{ type: 'SET_SEATS', count: 5 }, 'seatCount'],
    [{ type: 'REMOVE', member: 0 }, 'isHost'],
  ])('refuses the host’s %j', async (command, code) => {
    expect(await (await openTestRoom('witch').join('Ann')).ask(command)).toBe(code);
  });

  it('holds moves and the clock while it is paused', async () => {
    const { start, wait } = openTestRoom('witch');
    const [host] = await start('Ann', 'Bob');
    await host.ask({ type: 'PAUSE' });
    await wait(20_000);
    expect(await host.move()).toBe('paused');
    await host.ask({ type: 'RESUME' });
    expect(await host.move()).toBe('done');
    expect(host.view.time).toBe(0);
  });

  it('passes a reaction to everybody, and stores none', async () => {
    const { joinAll, stored } = openTestRoom('witch');
    const [host, guest] = await joinAll('Ann', 'Bob');
    await guest.ask({ type: 'REACT', reaction: 'wow' });
    expect(host.heard('reaction')).toEqual([{ type: 'reaction', member: 1, reaction: 'wow' }]);
    expect(await guest.ask({ type: 'REACT', reaction: 'free text' })).toBe('malformed');
    expect(stored).toHaveLength(2);
  });

  it('answers the host who closes it, and says goodbye to all', async () => {
    const { start, endings } = openTestRoom('witch');
    const devices = await start('Ann', 'Bob');
    expect(await devices[0].ask({ type: 'CLOSE' })).toBe('done');
    expect([...devices.map(goodbyeOf), ...endings]).toEqual(['closed', 'closed', 'closed']);
  });
});

describe('teams', () => {
  it('deals a class round the seats, and leaves out the teacher and the screen', async () => {
    const { join, joinAll } = openTestRoom('wheel');
    const host = await join('Teacher');
    await host.ask(place(host, null));
    await join('Wall', { isScreen: true });
    await joinAll(...'ABCDEFG');
    await host.ask({ type: 'DEAL_TEAMS' });
    expect(seatsIn(host)).toEqual([null, null, 0, 1, 2, 0, 1, 2, 0]);
    await host.ask({ type: 'START' });
    expect(host.view.seats.map(({ name }) => name)).toEqual(['Team 1', 'Team 2', 'Team 3']);
  });

  it('calls a team what its host has named it, before the game and in it', async () => {
    const seats = [{ name: 'Lions' }, { name: 'You' }];
    const { joinAll } = openTestRoom('wheel', { plan: { ...PLANS.wheel, seats } });
    const [host] = await joinAll(...'ABCD');
    await host.ask({ type: 'DEAL_TEAMS' });
    expect(seatCardsOf(host.room, null).map(({ name }) => name)).toEqual(['Lions', 'Team 2']);
    await host.ask({ type: 'START' });
    expect(host.view.seats.map(({ name }) => name)).toEqual(['Lions', 'Team 2']);
  });

  it('counts the first legal move of a team', async () => {
    const { joinAll, moves } = openTestRoom('witch');
    const [ann, bob] = await joinAll('Ann', 'Bob');
    await bob.ask(place(bob, 0));
    await ann.ask({ type: 'START' });
    const late = ann.moveOf({ type: 'FLIP', square: 1 });
    expect(await ann.move({ type: 'FLIP', square: 999 })).not.toBe('done');
    expect(await bob.move({ type: 'FLIP', square: 0 })).toBe('done');
    expect(await ann.ask(late)).toBe('overtaken');
    expect(moves()).toHaveLength(1);
  });
});

describe('the host’s role', () => {
  it('passes on after two minutes away, until the host is back', async () => {
    const { joinAll, join, wait } = openTestRoom('witch');
    const [host, deputy] = await joinAll('Ann', 'Bob', 'Cy');
    await host.leave();
    await wait(119_000);
    expect(await deputy.ask({ type: 'START' })).toBe('hostOnly');
    await wait(1000);
    expect(await deputy.ask({ type: 'START' })).toBe('done');
    expect(await deputy.ask({ type: 'CLOSE' })).toBe('hostOnly');
    expect(await deputy.ask({ type: 'PASS_HOST', member: 1 })).toBe('hostOnly');
    expect(await deputy.ask({ type: 'REMOVE', member: 0 })).toBe('isHost');
    await join('Ann');
    expect(deputy.room.host).toBe(0);
  });

  it('can be given away', async () => {
    const [ann, bob] = await openTestRoom('witch').joinAll('Ann', 'Bob');
    await ann.ask({ type: 'PASS_HOST', member: bob.member });
    expect(await ann.ask({ type: 'START' })).toBe('hostOnly');
    expect(await bob.ask({ type: 'START' })).toBe('done');
  });

  it('cannot borrow a hand, but can pass on a removed player’s', async () => {
    const [host, bob, , spare] = await openTestRoom('islands').start('Ann', 'Bob', 'Cy', 'Spare');
    expect(await host.ask(place(spare, 1))).toBe('wouldSeeHand');
    await host.ask(place(bob, null));
    expect(await host.ask(place(spare, 1))).toBe('wouldSeeHand');
    await host.ask({ type: 'REMOVE', member: bob.member });
    expect(await host.ask(place(host, 1))).toBe('wouldSeeHand');
    expect(await host.ask(place(spare, 1))).toBe('done');
    expect(spare.view.seat).toBe(1);
  });

  it('gives a deputy no way to a hand', async () => {
    const { start, wait } = openTestRoom('islands');
    const [host, deputy, cy, friend] = await start('Ann', 'Bob', 'Cy', 'Friend');
    await host.leave();
    await wait(120_000);
    await deputy.ask(place(host, null));
    await deputy.ask({ type: 'REMOVE', member: cy.member });
    for (const command of [place(deputy, 0), place(friend, 0), place(friend, 2)]) {
      expect(await deputy.ask(command)).toBe('wouldSeeHand');
    }
  });
});

describe('records', () => {
  it.each(['witch', 'wheel', 'islands'])('come only at the end of %s, and replay', async (id) => {
    const test = openTestRoom(id, id === 'wheel' ? { plan: SHORT_SHOW } : {});
    const [host, away] = await test.start('Ann', 'Bob');
    const watcher = await test.join('Wes');
    await away.leave();
    await test.playOut(host);
    expect(host.messages.findIndex(({ type }) => type === 'record')).toBeGreaterThan(
      host.messages.findIndex(({ room }) => room?.phase?.[0] === 'over'),
    );
    expect([host, watcher].map((each) => each.heard('record').length)).toEqual([1, 0]);
    expect(test.warnings).toEqual([]);

    const { game } = ROOM_RULES.get(id);
    const record = parseRecord(game, host.heard('record')[0].record, 'record');
    expect(record.seed).toMatch(/^[\da-f]{32}$/);
    expect(record.moves.map(({ by }) => by)).toContain('standIn');
    expect(game.isFinished(replay(game, record, { finalPauses: Infinity }).snapshot())).toBe(true);

    const { join } = test.restart();
    const back = await join('Bob');
    expect(back.heard('record')).toEqual(host.heard('record'));
    expect(back.view.state).toBe(host.view.state);
    expect((await join('Bob', { recorded: 1 })).heard('record')).toEqual([]);
  });

  it('do not come of a game that was given up', async () => {
    const [host] = await openTestRoom('witch').start('Ann', 'Bob');
    await host.ask({ type: 'GATHER' });
    expect([host.table, host.heard('record')]).toEqual([null, []]);
  });
});

it('starts a rematch with the same people, a new seed and other puzzles', async () => {
  const first = openTestRoom('wheel', { plan: { ...SHORT_SHOW, order: 'inOrder' } });
  await first.playOut((await first.start('Ann', 'Bob'))[0]);
  const { join, stored } = first.restart();
  const host = await join('Ann');
  const old = host.moveOf({ type: 'SPIN' }, { seen: 999 });
  await host.ask({ type: 'START' });
  expect(host.room).toMatchObject({ gameNumber: 2, phase: 'playing', stoodIn: [0, 1] });
  expect(await host.ask(old)).toBe('notNow');
  const deals = stored.flatMap(({ deal }) => deal ?? []);
  const answers = deals.flatMap(({ setup }) => puzzlesIn(setup).map(({ answer }) => answer));
  expect([new Set(answers).size, new Set(deals.map(({ seed }) => seed)).size]).toEqual([6, 2]);
});
