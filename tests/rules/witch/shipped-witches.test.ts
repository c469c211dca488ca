import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { picturePath } from '../../../machines/witch';
import { readShippedTheme } from './themes';

const GROUPS = [
  ['Elphaba', 'Galinda'],
  ['Endora', 'Samantha', 'Tabitha'],
  ['Grandmama', 'Morticia', 'Wednesday'],
  ['Sabrina', 'Salem'],
  ['Kiki', 'Jiji'],
  ...[
    'Hermione',
    'McGonagall',
    'Jadis',
    'Lafayette',
    'Melisandre',
    'Mildred',
    'Wendy',
    'Willow',
    'Witch Hazel',
    'Yubaba',
    'Baba Yaga',
    'Circe',
    'Morgan le Fay',
    'The Weird Sisters',
    'Bai Suzhen',
    'Hecate',
    'La Befana',
    'The Gingerbread Witch',
    'Yamauba',
    'Louhi',
  ].map((name) => [name]),
];

const witches = await readShippedTheme();

test('the cast is 32 characters in 25 groups', () => {
  const actual = witches.characters.map(({ name, group }) => [name, group]);
  const expected = GROUPS.flatMap((names, index) => names.map((name) => [name, `${index + 1}`]));
  expect(actual).toHaveLength(32);
  expect(Object.fromEntries(actual)).toEqual(Object.fromEntries(expected));
});

describe.each(witches.characters)('$name', ({ name, portraits }) => {
  test('has at least three different pictures, none with text in it', () => {
    const pictures = portraits.map(({ basename }) =>
      readFileSync(`public/themes/witches/${picturePath(witches.patterns, basename, 99)}`, 'utf8'),
    );
    expect(new Set(pictures).size).toBeGreaterThanOrEqual(3);
    for (const picture of pictures) {
      expect(picture).toMatch(/^<svg /);
      expect(picture.replace(/<[^>]*>/g, '').trim()).toBe('');
    }
  });

  test('has a description, and alternative text that does not give the name away', () => {
    const bareName = name.replace(/^(The|La) /, '').toLowerCase();
    for (const { description, altText } of portraits) {
      expect(description).not.toBe('');
      expect(altText).not.toBe('');
      expect(altText.toLowerCase()).not.toContain(bareName);
    }
  });
});
