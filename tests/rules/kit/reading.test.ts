import { expect, it } from 'vitest';
import { checkSize, decodeText, MEGABYTE, parseJson } from '../../../machines/kit';

const TEXT = 'Café “au lait”';

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE with a BOM', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE with a BOM', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('Caf\xe9 \x93au lait\x94', 'latin1')],
])('reads %s', async (_name, bytes) => {
  expect(await decodeText(bytes, 'file')).toBe(TEXT);
});

it('reads UTF-8 that is nearly all plain English', async () => {
  const text = 'the cat and the hat in the house of the café and the thing\n';
  expect(await decodeText(Buffer.from(text), 'file')).toBe(text);
});

it('refuses a binary file', async () => {
  const png = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
  await expect(decodeText(png, 'photo.png')).rejects.toThrow('photo.png: it is not a text file');
});

it('names the line of a mistake in JSON, and says when a file is empty', () => {
  expect(() => parseJson('{\n  "a": 1,\n}', 'a.json')).toThrow(/a\.json: .*line 3/);
  expect(() => parseJson('{\n  "a": [1, wood],\n  "b": 2\n}', 'a.json')).toThrow(
    'invalid symbol on line 2, column 12',
  );
  expect(() => parseJson(' \n', 'a.json')).toThrow('a.json: the file is empty');
});

it.each(['{"a": [1, 2', '{"a": "wo', '{"a": tr', '{"a":'])('says that %s is cut short', (text) => {
  expect(() => parseJson(text, 'a.json')).toThrow('it seems to be cut short');
});

it.each(['1,', '[],', '{},'])('refuses 19 MB of %s by its count of values', (item) => {
  const text = `[${item.repeat((19 * MEGABYTE) / item.length)}1]`;
  expect(() => parseJson(text, 'a.json')).toThrow('more than 1,000,000 values');
});

it('takes a file at the limit, and not one past it', () => {
  expect(() => checkSize(MEGABYTE, MEGABYTE, 'big')).not.toThrow();
  expect(() => checkSize(MEGABYTE + 1, MEGABYTE, 'big')).toThrow(
    'big: it is 1.1 MB, and the limit is 1 MB',
  );
});
