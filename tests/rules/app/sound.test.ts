import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isSoundBlocked, playSound, stopSound } from '../../../src/app/sound/sound';

const settings = vi.hoisted(() => ({ muted: false, volume: 1 }));
vi.mock('../../../src/app/settings/settings', () => ({ settings: () => settings }));

const TICK = [{ wave: 'square', pitch: 900, length: 0.02 }] as const;
const start = vi.fn();

let latest;

class FakeNode {
  gain = {
    setValueAtTime: vi.fn(),
    linearRampToValueAtTime: vi.fn(),
    exponentialRampToValueAtTime: vi.fn(),
  };
  frequency = this.gain;
  state = 'running';
  currentTime = 0;
  start = start;
  stop = vi.fn();
  connect = vi.fn();
  close = vi.fn();
}

beforeEach(() => {
  settings.muted = false;
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: true } });
  ['GainNode', 'OscillatorNode'].forEach((name) => vi.stubGlobal(name, FakeNode));
  vi.stubGlobal('AudioContext', function () {
    return (latest = new FakeNode());
  });
});

afterEach(() => {
  stopSound();
  start.mockClear();
  vi.unstubAllGlobals();
});

test('a sound starts at once, and again after all was stopped', () => {
  playSound(TICK);
  expect(start).toHaveBeenCalledTimes(1);
  stopSound();
  playSound(TICK);
  expect(start).toHaveBeenCalledTimes(2);
});

test('nothing sounds while muted', () => {
  settings.muted = true;
  playSound(TICK);
  expect(start).not.toHaveBeenCalled();
});

test('before a first tap, a sound is dropped and reported as blocked', () => {
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: false } });
  playSound(TICK);
  expect([start.mock.calls, isSoundBlocked()]).toEqual([[], true]);
});

test.each(['interrupted', 'suspended'])(
  'after the system has left the audio %s, the next sound plays',
  (state) => {
    playSound(TICK);
    const stopped = Object.assign(latest, { state });
    stopped.onstatechange();
    playSound(TICK);
    expect([start.mock.calls.length, stopped.close.mock.calls.length, isSoundBlocked()]).toEqual([
      2,
      1,
      false,
    ]);
  },
);
