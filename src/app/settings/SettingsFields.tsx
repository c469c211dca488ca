import type { JSX } from 'solid-js';
import { Choices } from '../../ui/Choices';
import { Slider } from '../../ui/Slider';
import { Toggle } from '../../ui/Toggle';
import { changeSettings, isMotionReduced, settings } from './settings';
import type { Pace } from './settings';

const PACE_OPTIONS: readonly { value: Pace; label: string }[] = [
  { value: 'slow', label: 'Slow' },
  { value: 'normal', label: 'Normal' },
  { value: 'fast', label: 'Fast' },
];

/** The settings that all games share. */
export function SettingsFields(): JSX.Element {
  return (
    <>
      <Choices
        label="Pace"
        options={PACE_OPTIONS}
        value={settings().pace}
        onChange={(pace) => changeSettings({ pace })}
      />
      <Toggle
        label="Sound"
        isOn={!settings().muted}
        onChange={(isOn) => changeSettings({ muted: !isOn })}
      />
      <Slider
        label="Volume"
        value={settings().volume}
        onChange={(volume) => changeSettings({ volume })}
      />
      <Toggle
        label="High contrast"
        isOn={settings().highContrast}
        onChange={(highContrast) => changeSettings({ highContrast })}
      />
      <Toggle
        label="Reduced motion"
        isOn={isMotionReduced()}
        onChange={(reducedMotion) => changeSettings({ reducedMotion })}
      />
    </>
  );
}
