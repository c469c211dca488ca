import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { playSound, stopSound } from '../../../src/app/sound/sound';

vi.mock('../../../src/app/settings/settings', () => ({
  settings: () => ({ muted: false, volume: 1 }),
}));

const TICK = [{ wave: 'square', pitch: 900, length: 0.02 }] as const;
const frameRequests = new Set<() => void>();
const start = vi.fn();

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

/** An animation that is already running comes first in each frame. */
function paintFrame(animate = () => undefined) {
  const due = [...frameRequests];
  animate();
  due.forEach((request) => frameRequests.delete(request) && request());
  vi.runAllTimers();
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('requestAnimationFrame', (request) => frameRequests.add(request) && request);
  vi.stubGlobal('cancelAnimationFrame', (request) => frameRequests.delete(request));
  vi.stubGlobal('navigator', { userActivation: { isActive: true, hasBeenActive: true } });
  vi.stubGlobal('document', { hidden: false });
  ['AudioContext', 'GainNode', 'OscillatorNode'].forEach((name) => vi.stubGlobal(name, FakeNode));
});

afterEach(() => {
  stopSound();
  start.mockClear();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('a sound in every frame does not put off the sounds before it', () => {
  playSound(TICK);
  expect(start).not.toHaveBeenCalled();
  for (let frame = 1; frame <= 5; frame += 1) {
    paintFrame(() => playSound(TICK));
    expect(start.mock.calls.length).toBeGreaterThanOrEqual(frame);
  }
});

test('stopping drops what is waiting, and the next sound plays', () => {
  playSound(TICK);
  stopSound();
  expect(frameRequests.size).toBe(0);
  playSound(TICK);
  paintFrame();
  expect(start).toHaveBeenCalledTimes(1);
});
