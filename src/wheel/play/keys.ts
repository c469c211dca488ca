import { onCleanup } from 'solid-js';
import { inCapitals, letterOf } from '../../../machines/wheel';
import type { WheelMove } from '../../../machines/wheel';
import { isKeyForPlay } from '../../ui/input/focus';
import type { Scene } from './scene';
import { ACTIONS } from './Controls';

function moveFor(key: string, { alphabet, tossUp, bonus }: Scene): WheelMove | undefined {
  if (tossUp) {
    const buzzer = tossUp.buzzers.find((candidate) => candidate.key === key);
    return buzzer && { type: 'BUZZ', seat: buzzer.seat };
  }
  if (bonus?.categories?.[Number(key) - 1] !== undefined) {
    return { type: 'PICK', place: Number(key) - 1 };
  }
  // No single key gives up the bonus round.
  const action = bonus ? undefined : ACTIONS.find((candidate) => candidate.key === key);
  if (action) {
    return { type: action.type };
  }
  // A letter of another alphabet is refused with a reason, since the keyboard's layout may be wrong.
  const capital = inCapitals(alphabet, key);
  return /^\p{Letter}$/u.test(key)
    ? { type: 'CALL', letter: letterOf(alphabet, capital) ?? (capital.length > 1 ? key : capital) }
    : undefined;
}

/** Letters call, digits act and Escape backs out, for as long as the calling component lives. */
export function listenToKeys(
  screen: { readonly scene: Scene; readonly onMove: (move: WheelMove) => void },
  onEscape: () => void,
): void {
  function press(event: KeyboardEvent): void {
    if (!isKeyForPlay(event)) {
      return;
    }
    const move = moveFor(event.key, screen.scene);
    if (move) {
      // Or the key that opens the solve dialog would also be typed into it.
      event.preventDefault();
      screen.onMove(move);
    } else if (event.key === 'Escape') {
      onEscape();
    }
  }
  document.addEventListener('keydown', press);
  onCleanup(() => document.removeEventListener('keydown', press));
}
