import { createContext, useContext } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { Unit } from '../../../machines/wheel';

/** What the show on the screen is played for, which every amount on it needs to know. */
export const UnitContext = createContext<Accessor<Unit>>((): Unit => 'dollars');

export const useUnit = (): Accessor<Unit> => useContext(UnitContext);
