import type { Preview } from '@storybook/html';
import { createRoot } from 'solid-js';
import { applyAppearance } from '../src/app/appearance';
import '../src/app/page.css';
import { changeSettings } from '../src/app/settings';

createRoot(() => applyAppearance(document.documentElement));

const preview: Preview = {
  globalTypes: {
    contrast: {
      description: 'Contrast',
      toolbar: { icon: 'contrast', items: ['normal', 'high'], dynamicTitle: true },
    },
    motion: {
      description: 'Motion',
      toolbar: { icon: 'lightning', items: ['full', 'reduced'], dynamicTitle: true },
    },
  },
  initialGlobals: { contrast: 'normal', motion: 'full' },
  decorators: [
    (story, { globals }) => {
      changeSettings({
        highContrast: globals.contrast === 'high',
        reducedMotion: globals.motion === 'reduced',
      });
      return story();
    },
  ],
  parameters: { layout: 'fullscreen', backgrounds: { disable: true } },
};

export default preview;
