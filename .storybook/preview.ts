import type { Preview } from '@storybook/html';
import { createRoot } from 'solid-js';
import { applyAppearance } from '../src/app/settings/appearance';
import '../src/app/page/page.css';
import { changeSettings } from '../src/app/settings/settings';
import { unmount } from '../stories/mount';

createRoot(() => applyAppearance(document.documentElement));
// Storybook aims links at its own window, which a link to one of the app's routes would replace.
document.querySelector('base')?.removeAttribute('target');

const preview: Preview = {
  globalTypes: {
    contrast: {
      description: 'Contrast',
      toolbar: {
        icon: 'contrast',
        items: [
          { value: 'normal', title: 'Normal contrast' },
          { value: 'high', title: 'High contrast' },
        ],
        dynamicTitle: true,
      },
    },
    motion: {
      description: 'Motion',
      toolbar: {
        icon: 'lightning',
        items: [
          { value: 'full', title: 'Full motion' },
          { value: 'reduced', title: 'Reduced motion' },
        ],
        dynamicTitle: true,
      },
    },
  },
  initialGlobals: { contrast: 'normal', motion: 'full' },
  // What this returns runs when a story is left, even for one that fails to load.
  beforeEach: () => unmount,
  decorators: [
    (story, { globals }) => {
      changeSettings({
        highContrast: globals.contrast === 'high',
        reducedMotion: globals.motion === 'reduced',
      });
      return story();
    },
  ],
  parameters: {
    layout: 'fullscreen',
    backgrounds: { disable: true },
    a11y: { test: 'error' },
    options: {
      storySort: {
        order: ['app', 'ui', 'witch', 'wheel', 'islands', 'room', 'inspector', 'lesson'],
      },
    },
  },
};

export default preview;
