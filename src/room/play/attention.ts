import { createEffect, createMemo, on } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { DeviceState } from '../../../machines/room';
import { playSound } from '../../app/sound/sound';
import type { Note } from '../../app/sound/sound';

const CHIME: readonly Note[] = [
  { wave: 'sine', pitch: 660, length: 0.18, gain: 0.5 },
  { wave: 'sine', pitch: 990, at: 0.12, length: 0.4, gain: 0.5 },
];

/** Whether the game needs this device. It stays so through the pauses of its own turn, and chimes as it begins. */
export function createYourTurn(state: Accessor<DeviceState | undefined>): Accessor<boolean> {
  const isYours = createMemo((was: boolean) => {
    const { seat = null, toMove = [], turn } = state()?.table?.view ?? {};
    const isPlaying =
      state()?.room.phase === 'playing' && !state()?.room.stoodIn.includes(seat ?? -1);
    return isPlaying && seat !== null && (toMove.includes(seat) || (was && turn === seat));
  }, false);
  createEffect(on(isYours, (is) => is && playSound(CHIME), { defer: true }));
  return isYours;
}
