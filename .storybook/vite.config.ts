import { defineConfig } from 'vite';
import { viewConfig } from '../vite.config.ts';

export default defineConfig({ ...viewConfig(), build: { chunkSizeWarningLimit: 2000 } });
