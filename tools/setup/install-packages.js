// Runs before any package exists, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// Under `prepare`, the flags of the npm command outside would otherwise be inherited.
const INSTALL =
  'npm install --prefix . --no-global --no-dry-run --include=dev --ignore-scripts --loglevel=error';

const root = new URL('../../', import.meta.url);
const stamp = new URL('node_modules/.installed-lockfile', root);
const lockfile = readFileSync(new URL('package-lock.json', root));
const wanted = createHash('sha256').update(lockfile).digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  console.error('Installing packages…');
  rmSync(stamp, { force: true });
  // npm's output goes to standard error, so that a first `cli --json` still prints only JSON.
  const { status } = spawnSync(INSTALL, {
    cwd: fileURLToPath(root),
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) {
    console.error('The packages could not be installed. See the message from npm above.');
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}
