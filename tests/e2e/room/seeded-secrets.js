// Loaded into a test's server, so that its rooms' secret seeds are the same in every run.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const { randomBytes } = crypto;
let count = 0;
crypto.randomBytes = (size, ...rest) =>
  size === 16 && rest.length === 0
    ? crypto
        .createHash('md5')
        .update(String((count += 1)))
        .digest()
    : randomBytes(size, ...rest);
syncBuiltinESMExports();
