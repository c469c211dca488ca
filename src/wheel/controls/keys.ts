import { onCleanup } from 'solid-js';
import { letterOf } from '../../../machines/wheel';
import type { RoundMove } from '../../../machines/wheel';
import { isKeyForPlay } from '../../ui/focus';
import { ACTIONS } from './Controls';

function moveFor(key: string): RoundMove | undefined {
  const action = ACTIONS.find((candidate) => candidate.key === key);
  if (action) {
    return { type: action.type };
  }
  const letter = letterOf(key.toUpperCase());
  return letter && { type: 'CALL', letter };
}

/** Letters call, digits act and Escape backs out, for as long as the calling component lives. */
export function listenToKeys(onMove: (move: RoundMove) => void, onEscape: () => void): void {
  function press(event: KeyboardEvent): void {
    if (event.repeat || !isKeyForPlay(event)) {
      return;
    }
    const move = moveFor(event.key);
    if (move) {
      // Or the key that opens the solve dialog would also be typed into it.
      event.preventDefault();
      onMove(move);
    } else if (event.key === 'Escape') {
      onEscape();
    }
  }
  document.addEventListener('keydown', press);
  onCleanup(() => document.removeEventListener('keydown', press));
}
