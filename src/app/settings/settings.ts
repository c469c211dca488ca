import { createSignal } from 'solid-js';
import type { Tempo } from '../../../machines/kit';
import { createRemembered } from '../storage/remembered';

export const PACES = ['slow', 'normal', 'fast'] as const;
export type Pace = (typeof PACES)[number];

const PACE_FACTORS: Record<Pace, number> = { slow: 1.6, normal: 1, fast: 0.4 };

export interface Settings {
  readonly version: 1;
  readonly pace: Pace;
  /** From 0 to 1. */
  readonly volume: number;
  readonly muted: boolean;
  readonly highContrast: boolean;
  /** Null follows the system. */
  readonly reducedMotion: boolean | null;
}

const DEFAULTS: Settings = {
  version: 1,
  pace: 'normal',
  volume: 0.7,
  muted: false,
  highContrast: false,
  reducedMotion: null,
};

// Read without zod, which the home page would otherwise load for these five values alone.
function parseSettings(stored: unknown): Settings {
  const fields: Record<string, unknown> = Object(stored);
  const { version, pace, volume, muted, highContrast, reducedMotion } = fields;
  if (version !== DEFAULTS.version) {
    throw new Error(`format version ${String(version)} is not known`);
  }
  return {
    version,
    pace: PACES.find((known) => known === pace) ?? DEFAULTS.pace,
    volume: typeof volume === 'number' ? Math.min(1, Math.max(0, volume)) : DEFAULTS.volume,
    muted: muted === true,
    highContrast: highContrast === true,
    reducedMotion: typeof reducedMotion === 'boolean' ? reducedMotion : null,
  };
}

export const [settings, changeSettings] = createRemembered({
  key: 'settings',
  name: 'settings',
  parse: parseSettings,
  initial: DEFAULTS,
});

const [systemReducesMotion, setSystemReducesMotion] = createSignal(false);

/** Keeps up with the system's wish for less motion, until the returned function is called. */
export function followSystemMotion(): () => void {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const update = (): boolean => setSystemReducesMotion(query.matches);
  update();
  query.addEventListener('change', update);
  return () => query.removeEventListener('change', update);
}

export function isMotionReduced(): boolean {
  return settings().reducedMotion ?? systemReducesMotion();
}

export function tempo(): Tempo {
  return { factor: PACE_FACTORS[settings().pace], reducedMotion: isMotionReduced() };
}
