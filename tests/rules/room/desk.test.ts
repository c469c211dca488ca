import { expect, it } from 'vitest';
import { parseRecord, replay } from '../../../machines/kit';
import { wheelGame } from '../../../machines/wheel';
import { PLANS } from '../../support/room-plans';
import { openTestRoom } from './test-room';

const RIGHT = { type: 'JUDGE', isRight: true };

const act = (device, done) =>
  device.ask({
    type: 'DESK',
    act: done,
    game: device.room.gameNumber,
    seen: device.view.moveCount,
  });

/** Ann hosts and plays, and it is her turn. */
async function begin() {
  const plan = { ...PLANS.wheel, format: 'plain', order: 'inOrder' };
  const test = openTestRoom('wheel', { plan });
  const [host, bob] = await test.start('Ann', 'Bob', 'Cy');
  await test.waitUntil(() => host.view.moves.length > 0);
  const setups = () => test.stored.flatMap(({ deal }) => deal?.setup ?? []);
  return { ...test, host, bob, setups };
}

it('gives the desk to the host alone, who cannot undo the start', async () => {
  const { host, bob } = await begin();
  expect([bob.table.desk, await act(bob, RIGHT)]).toEqual([undefined, 'hostOnly']);
  expect(await act(host, { type: 'UNDO' })).toBe('notNow');
});

it('restores a game after an undo and a redo', async () => {
  const { host, restart } = await begin();
  for (const done of [
    { type: 'GIVE_TURN', seat: 1 },
    { type: 'GIVE_TURN', seat: 2 },
    { type: 'UNDO' },
    { type: 'UNDO' },
    { type: 'REDO' },
  ]) {
    expect(await act(host, done)).toBe('done');
  }
  expect((await restart().join('Ann')).view).toMatchObject({ turn: 1, moveCount: 2 });
});

it('sends the answer only to a host without a seat, who then gets none', async () => {
  const { host, bob, setups } = await begin();
  const { answer } = setups()[0].rounds[0].puzzle;
  const place = (seat) => host.ask({ type: 'PLACE', member: host.member, seat });
  for (const device of [host, bob]) {
    await device.ask({ type: 'PRESENT', isOn: true });
    expect(device.texts.join()).not.toContain(answer);
  }
  await place(null);
  expect(host.table.desk.secrets[0].text).toBe(answer);
  expect(await place(0)).toBe('sawAnswers');
});

it('keeps unused spares out of the record, and used ones out of the rematch', async () => {
  const { host, bob, setups, waitUntil } = await begin();
  const [used, unused] = setups()[0].spares;
  await act(host, { type: 'REPLACE_PUZZLE' });
  await act(host, { type: 'END_EARLY' });
  await waitUntil(() => bob.heard('record').length > 0);
  const record = parseRecord(wheelGame, bob.heard('record')[0].record, 'record');
  expect(record.setup.spares).toEqual([used]);
  expect(wheelGame.isFinished(replay(wheelGame, record).snapshot())).toBe(true);
  await host.ask({ type: 'START' });
  expect(setups()[1].rounds[0].puzzle).toEqual(unused);
});
