import { expect, it, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { ContentError } from '../../../machines/kit';
import { createLobbyMachine } from '../../../machines/shell';

function openLobby({ hasMatch = false, load = async (choice) => `${choice} content` } = {}) {
  const services = { load: vi.fn(load), deal: vi.fn() };
  const input = { choice: 'easy', hasMatch };
  const lobby = createActor(createLobbyMachine(services), { input }).start();
  const reach = (state) => waitFor(lobby, (snapshot) => snapshot.matches(state));
  return { lobby, services, reach };
}

const missing = async () => {
  throw new ContentError('easy.json', ['the file was not found']);
};

it('loads and deals when there is no saved match', async () => {
  const { services, reach } = openLobby();
  await reach('playing');
  expect(services.deal.mock.calls).toEqual([['easy content', 'easy', expect.any(AbortSignal)]]);
});

it('goes on with a saved match without reading content', () => {
  const { lobby, services } = openLobby({ hasMatch: true });
  expect(lobby.getSnapshot().value).toBe('playing');
  expect(services.load).not.toHaveBeenCalled();
});

it('deals only the last of two quick choices', async () => {
  const { lobby, services, reach } = openLobby();
  lobby.send({ type: 'NEW_GAME', choice: 'hard' });
  await reach('playing');
  expect(services.deal.mock.calls).toEqual([['hard content', 'hard', expect.any(AbortSignal)]]);
});

it('names the file that failed, and retries', async () => {
  const { lobby, services, reach } = openLobby({ load: missing });
  const { context } = await reach('failed');
  expect(context.problem).toEqual({ file: 'easy.json', causes: ['the file was not found'] });
  expect(lobby.getSnapshot().can({ type: 'DISMISS' })).toBe(false);
  services.load.mockResolvedValue('mended');
  lobby.send({ type: 'RETRY' });
  expect((await reach('playing')).context.problem).toBeNull();
});

it('returns to the old match when a new one cannot be dealt', async () => {
  const { lobby, services, reach } = openLobby({ hasMatch: true });
  services.deal.mockImplementation(() => {
    throw new Error('too few characters');
  });
  lobby.send({ type: 'NEW_GAME', choice: 'hard' });
  await reach('confirming');
  lobby.send({ type: 'CONFIRM' });
  expect((await reach('failed')).context.problem.causes).toEqual(['too few characters']);
  lobby.send({ type: 'DISMISS' });
  expect(lobby.getSnapshot().value).toBe('playing');
});

it('deals nothing over a game in progress until that is confirmed', async () => {
  const { lobby, services, reach } = openLobby({ hasMatch: true });
  lobby.send({ type: 'NEW_GAME', choice: 'hard' });
  await reach('confirming');
  lobby.send({ type: 'CANCEL' });
  await reach('playing');
  expect(services.deal).not.toHaveBeenCalled();
});

it('reports content that cannot be loaded without asking to give anything up', async () => {
  const { lobby, reach } = openLobby({ hasMatch: true, load: missing });
  const states = [];
  lobby.subscribe(({ value }) => states.push(value));
  lobby.send({ type: 'NEW_GAME', choice: 'hard' });
  await reach('failed');
  expect(states).toEqual(['loading', 'failed']);
});
