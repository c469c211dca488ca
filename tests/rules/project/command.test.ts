import { expect, it } from 'vitest';
import { version } from '../../../package.json';
import { statecade } from '../../support/command';

it('prints its version and its help', () => {
  expect(statecade(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(statecade(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('serve'),
  });
});

it.each([
  [['dance'], /unknown command 'dance'/],
  [['serve', '--port', 'many'], /whole number/],
  [['--loud'], /unknown option '--loud'/],
])('exits with 2 for the bad usage %j', (args, message) => {
  expect(statecade(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
