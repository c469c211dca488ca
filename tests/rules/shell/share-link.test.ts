import { randomBytes } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seedFromText } from '../../../machines/kit';
import { packLink, unpackLink } from '../../../machines/shell';

const BIRDS = { name: 'Birds', order: 'inOrder', language: 'en', puzzles: [['HERON', 'WADER']] };
/** As it was first written. People keep links, so never replace it. */
const VERSION_1 =
  '1.8lZtBTnRFljDShWqZ_0t8Ji6OPQsIbGoMluzN7FZTg79XHP8EQizaKUkn9mtAPEojuWvV2_WyfMivecJcgzdnPEifaqhR1ihUQ.fac187af';

/** Written from the formats page, with Node's own compression. */
function linkOf(compressed: Uint8Array) {
  const masked = compressed.map((byte, at) => byte ^ ((at * 167 + 89) % 256));
  const body = Buffer.from(masked).toString('base64url');
  return `1.${body}.${seedFromText(body).toString(16).padStart(8, '0')}`;
}
const deflated = (text) => linkOf(deflateRawSync(text));

test('a link of version 1 opens', () => {
  expect(unpackLink(VERSION_1).content).toEqual(BIRDS);
  expect(unpackLink(deflated(JSON.stringify(BIRDS))).content).toEqual(BIRDS);
});

test('any content comes back, from characters that an address leaves alone', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (content) => {
      const link = packLink(content);
      expect(link).toMatch(/^1\.[\w-]+\.[\da-f]{8}$/);
      expect(JSON.stringify(unpackLink(link).content)).toBe(JSON.stringify(content));
    }),
  );
});

test('one word is legible neither in the link nor in its base64', () => {
  const link = packLink('ZEBRA');
  expect(link + Buffer.from(link.split('.')[1], 'base64url')).not.toMatch(/zebra/i);
});

test.each([
  ...['.', ').', '!', '",', '_', '*', '…', ' and have fun'].map((end) => VERSION_1 + end),
  ...['\r\n', ' ', '\n> ', '\u200b'].map((gap) => VERSION_1.replace(/.{20}/g, `$&${gap}`)),
])('what a chat app adds is forgiven: %j', (mangled) => {
  expect(unpackLink(mangled)).toMatchObject({ text: VERSION_1, content: BIRDS });
});

test('a link that is cut anywhere says so', () => {
  for (let length = 0; length < VERSION_1.length; length += 1) {
    expect(() => unpackLink(VERSION_1.slice(0, length))).toThrow('cut short');
  }
});

test.each([
  ['a lost character', VERSION_1.slice(0, 9) + VERSION_1.slice(10), 'changed on its way'],
  ['no compressed data', linkOf(Uint8Array.of(7, 7, 7)), 'changed on its way'],
  ['no JSON', deflated('{'), 'changed on its way'],
  ['a newer version', '2.anything', 'newer Statecade'],
  ['too many characters', `1.${'A'.repeat(2_000_000)}`, 'more than 16,000 characters'],
  ['a compression bomb', deflated(Buffer.alloc(12_000_000, ' ')), 'more than 256 kB'],
])('a link with %s is refused', (_, link, message) => {
  expect(() => unpackLink(link)).toThrow(message);
});

test('content that could not be opened gets no link', () => {
  expect(packLink(randomBytes(13_000).toString('base64'))).toBeUndefined();
  expect(packLink('A'.repeat(300_000))).toBeUndefined();
});
