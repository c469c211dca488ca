import { defineConfig } from 'vite';
import { themeIndex } from '../tools/build/theme-index.ts';
import { viewConfig } from '../vite.config.ts';

export default defineConfig(viewConfig(themeIndex()));
