import { spawnSync } from 'node:child_process';
import { messageOf } from '../../machines/kit';
import { findBrowser } from './find-browser';

const PLAYWRIGHT_DOWNLOAD = 'npx playwright install --no-shell chromium';
const DEBIAN_PACKAGE =
  'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell';

function installBrowser(): void {
  const mayInstallPackages = process.getuid?.() === 0;
  const commands = [PLAYWRIGHT_DOWNLOAD, ...(mayInstallPackages ? [DEBIAN_PACKAGE] : [])];
  for (const command of commands) {
    if (!findBrowser()) {
      console.error(`No Chromium that starts was found. Trying: ${command}`);
      spawnSync(command, { shell: true, stdio: ['ignore', 'ignore', 'inherit'] });
    }
  }
  if (!findBrowser()) {
    throw new Error(
      'The browser tests need Chromium. Install it, or set CHROMIUM_PATH to its executable.',
    );
  }
}

try {
  installBrowser();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
