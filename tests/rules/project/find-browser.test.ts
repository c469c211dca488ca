import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { findBrowser } from '../../../tools/setup/find-browser';

it.runIf(process.platform === 'linux')('passes over a Chromium that cannot start', () => {
  const folder = mkdtempSync(join(tmpdir(), 'statecade-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, 'chromium'), '#!/bin/sh\nexit 127\n', { mode: 0o755 });
  writeFileSync(join(folder, 'google-chrome'), '#!/bin/sh\nexit 0\n', { mode: 0o755 });
  vi.stubEnv('CHROMIUM_PATH', '');
  vi.stubEnv('PATH', folder);
  expect(findBrowser()).toBe(join(folder, 'google-chrome'));
});
