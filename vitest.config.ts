import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    // No test is about speed, so the limit only has to catch one that hangs.
    testTimeout: 180_000,
  },
});
