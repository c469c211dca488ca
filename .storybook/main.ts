import type { StorybookConfig } from '@storybook/html-vite';
import { mergeConfig } from 'vite';

const config: StorybookConfig = {
  framework: {
    name: '@storybook/html-vite',
    options: { builder: { viteConfigPath: '.storybook/vite.config.ts' } },
  },
  stories: ['../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-a11y'],
  staticDirs: ['../public'],
  previewHead: (head) => `${head}<link rel="icon" href="icon.svg" />`,
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // Storybook ignores `build` in a Vite config file.
  viteFinal: (vite) =>
    mergeConfig(vite, {
      logLevel: 'warn',
      build: {
        chunkSizeWarningLimit: 2000,
        reportCompressedSize: false,
        // Either would leave a `link` in the page for each of some 600 small files.
        cssCodeSplit: false,
        modulePreload: false,
        rolldownOptions: { checks: { bundlerTimings: false } },
      },
    }),
};

export default config;
