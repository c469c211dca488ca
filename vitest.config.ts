import { defineConfig } from 'vitest/config';
import { breaking } from './tests/model/harness/break.ts';

const fault = process.env.BREAK;

export default defineConfig({
  plugins: fault ? [breaking(JSON.parse(fault))] : [],
  test: {
    setupFiles: ['tests/support/seed-properties.ts'],
    // No test is about speed, so the limit only has to catch one that hangs.
    testTimeout: 180_000,
    // No module of `machines/` keeps more than a cache, so a worker loads it once for all of its files.
    isolate: false,
    maxWorkers: '100%',
    // Play-outs make much short-lived garbage, which a larger young heap collects less often.
    execArgv: ['--max-semi-space-size=64', '--min-semi-space-size=64'],
    projects: [
      {
        extends: true,
        test: {
          name: 'rules',
          include: ['tests/rules/**/*.test.ts'],
          globalSetup: ['tests/support/build-command.ts'],
        },
      },
      { extends: true, test: { name: 'cluster', include: ['tests/cluster/**/*.test.ts'] } },
      { extends: true, test: { name: 'model', include: ['tests/model/**/*.test.ts'] } },
    ],
  },
});
