import { createRenderEffect, onCleanup } from 'solid-js';
import { followSystemMotion, isMotionReduced, settings, tempo } from './settings';

/** Shows the settings to the styles under `root`: `data-contrast`, `data-motion` and `--pace`. */
export function applyAppearance(root: HTMLElement): void {
  onCleanup(followSystemMotion());
  createRenderEffect(() => {
    root.dataset.contrast = settings().highContrast ? 'high' : 'normal';
    root.dataset.motion = isMotionReduced() ? 'reduced' : 'full';
    root.style.setProperty('--pace', String(tempo().factor));
  });
}
