// Each alphabet's part of a font is fetched when a letter of it first shows. Greek comes from Inter.
import '@fontsource/merriweather/700.css';
import '@fontsource/merriweather/900.css';
import { createEffect, on } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Seat, Unit } from '../../../machines/wheel';
import { focusedElement } from '../../ui/input/focus';
import { seatColours } from './seat-colours';
import { Studio } from './Studio';
import { UnitContext } from './unit';
import styles from './WheelSet.module.css';

export interface WheelSetProps {
  /** If a change of state removes what had the focus, `data-takes-focus` marks where it goes. */
  readonly state?: string;
  readonly moveCount?: number;
  readonly seats?: readonly Seat[];
  readonly unit?: Unit;
  readonly children: JSX.Element;
}

function takeFocus(): void {
  if (focusedElement() === document.body) {
    document.querySelector<HTMLElement>('[data-takes-focus]')?.focus({ preventScroll: true });
  }
}

/** The studio that every screen stands in, with the game's colours and type. */
export function WheelSet(props: WheelSetProps): JSX.Element {
  // This waits for a closing dialog, which gives the focus back to its opener if it can.
  createEffect(
    on(
      () => props.state,
      () => queueMicrotask(takeFocus),
    ),
  );

  const unit = (): Unit => props.unit ?? 'dollars';

  return (
    <div
      class={styles.set}
      style={seatColours(props.seats ?? [])}
      data-state={props.state}
      data-step={`${props.moveCount} ${props.state}`}
    >
      <Studio />
      <UnitContext.Provider value={unit}>{props.children}</UnitContext.Provider>
    </div>
  );
}
