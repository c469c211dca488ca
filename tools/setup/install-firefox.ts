import { spawnSync } from 'node:child_process';
import { findFirefox } from './find-browser';

const DEBIAN_PACKAGE =
  'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq firefox-esr';

if (!findFirefox() && process.getuid?.() === 0) {
  console.error(`No Firefox was found. Trying: ${DEBIAN_PACKAGE}`);
  spawnSync(DEBIAN_PACKAGE, { shell: true, stdio: ['ignore', 'ignore', 'inherit'] });
}
if (!findFirefox()) {
  console.error('These tests need Firefox. Install it, or set FIREFOX_PATH to its executable.');
  process.exitCode = 1;
}
