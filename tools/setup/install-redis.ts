import { spawnSync } from 'node:child_process';

const DEBIAN_PACKAGE =
  'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq redis-server';

const hasRedis = (): boolean => spawnSync('redis-server', ['--version']).status === 0;

if (!hasRedis() && process.getuid?.() === 0) {
  console.error(`No Redis was found. Trying: ${DEBIAN_PACKAGE}`);
  spawnSync(DEBIAN_PACKAGE, { shell: true, stdio: ['ignore', 'ignore', 'inherit'] });
}
if (!hasRedis()) {
  console.error('These tests need redis-server on the PATH. Install it.');
  process.exitCode = 1;
}
