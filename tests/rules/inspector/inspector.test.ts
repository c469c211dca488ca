import { expect, it, vi } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { inspectorMachine } from '../../../machines/inspector';
import { ContentError } from '../../../machines/kit';

const breakpoint = { kind: 'state', chart: 'race', name: 'race.over' } as const;

function start({ read = async () => ({ seed: 7 }), losesNothing = false } = {}) {
  const actions = { pauseMatch: vi.fn(), playOn: vi.fn(), openRecord: vi.fn() };
  const actor = createActor(
    inspectorMachine.provide({
      actions,
      actors: { readRecord: fromPromise(read) },
      guards: { losesNothing: () => losesNothing },
    }),
  ).start();
  async function open() {
    actor.send({ type: 'OPEN_RECORD', file: 'a.json' });
    return waitFor(actor, (snapshot) => !snapshot.matches({ replacing: 'reading' }));
  }
  return { actor, open, ...actions };
}

it('a second click takes a breakpoint away, and a hit pauses the match', () => {
  const { actor, pauseMatch } = start();
  actor.send({ type: 'TOGGLE_BREAKPOINT', breakpoint });
  expect(actor.getSnapshot().context.breakpoints).toEqual([breakpoint]);
  actor.send({ type: 'HIT', breakpoint });
  expect(pauseMatch).toHaveBeenCalledOnce();
  actor.send({ type: 'TOGGLE_BREAKPOINT', breakpoint: { ...breakpoint } });
  actor.send({ type: 'MOVED_ON' });
  expect(actor.getSnapshot().context).toMatchObject({ breakpoints: [], hit: null });
});

it('plays on only after a confirmation', () => {
  const { actor, playOn } = start();
  ['CONFIRM', 'PLAY_ON', 'CANCEL', 'CONFIRM'].forEach((type) => actor.send({ type }));
  expect(playOn).not.toHaveBeenCalled();
  ['PLAY_ON', 'CONFIRM'].forEach((type) => actor.send({ type }));
  expect(playOn).toHaveBeenCalledOnce();
});

it('asks before a record replaces a game in progress', async () => {
  const { actor, open, openRecord } = start();
  await open();
  expect(openRecord).not.toHaveBeenCalled();
  actor.send({ type: 'CONFIRM' });
  expect(openRecord.mock.calls[0][0].context.record).toEqual({ seed: 7 });
});

it('opens a record at once when no move would be lost', async () => {
  const { open, openRecord } = start({ losesNothing: true });
  await open();
  expect(openRecord.mock.calls[0][0].context.record).toEqual({ seed: 7 });
});

it('keeps the cause of a bad record, and opens nothing', async () => {
  const read = () => Promise.reject(new ContentError('a.json', ['it is cut short']));
  const { open, openRecord } = start({ read, losesNothing: true });
  expect((await open()).context.problem).toEqual({ file: 'a.json', causes: ['it is cut short'] });
  expect(openRecord).not.toHaveBeenCalled();
});
