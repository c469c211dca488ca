// npm's `prepare`. A package needs the build, whether it is packed or installed from git or a folder.
// A checkout that only installs its own dependencies does not, and may lack the tools for one.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { npm_command, npm_config_global, npm_config_local_prefix = '.' } = process.env;
const isOwnInstall =
  npm_command !== 'pack' &&
  npm_command !== 'publish' &&
  npm_config_global !== 'true' &&
  realpathSync(npm_config_local_prefix) === realpathSync('.');

if (!isOwnInstall) {
  // Standard output is left to npm, which prints the packed file's name there.
  const { status } = spawnSync('npm run -s build -- --logLevel warn', {
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
