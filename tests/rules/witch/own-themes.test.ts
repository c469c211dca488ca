import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import {
  bundleOf,
  EMPTY_DRAFT,
  folderOf,
  makerMachine,
  nameFromFile,
  picturesByName,
  readTheme,
  readZip,
  WHOLE,
  writeZip,
} from '../../../machines/witch';
import type { DraftPicture, Reading } from '../../../machines/witch';

const json = (value: object) => strToU8(JSON.stringify(value));
const CONFIG = {
  lettering: 'spooky',
  groupRule: 'together',
  colours: { board: '#123456' },
  points: { match: 7 },
  art: { back: 'back.svg' },
};

function birds(last = 'wren', stored = last): Record<string, Uint8Array> {
  const list = ['robin', 'tit (2)', 'owl #1', last].map((filename) => [
    filename,
    [{ filename, group: 'a' }],
  ]);
  const pictures = ['robin', 'tit (2)', 'owl #1', stored].map((name) => [
    `assets/99sized/${name}_99.png`,
    strToU8(name),
  ]);
  return {
    'gameConfig.json': json(CONFIG),
    'json/birds.json': json({ images: Object.fromEntries(list) }),
    ...Object.fromEntries(pictures),
  };
}
const renamed = (rename: (path: string) => string) =>
  zipSync(
    Object.fromEntries(Object.entries(birds()).map(([path, bytes]) => [rename(path), bytes])),
  );
const respelled = (zip: Uint8Array, from: string, to: string) =>
  Buffer.from(Buffer.from(zip).toString('latin1').replaceAll(from, to), 'latin1');

/** A zip of one file of zeros, which claims to be of another size. */
function claiming(size: number) {
  const zip = Buffer.from(zipSync({ 'a.png': new Uint8Array(1_000_000) }));
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

/** A folder as the maker opens it. */
async function opened(files: Record<string, Uint8Array>) {
  const { bundle, theme } = await readZip(zipSync(files), 'birds.zip');
  const pictures = theme.characters.map(({ name, group, portraits }) => ({
    ...portraits[0]!,
    name,
    group,
    fileName: name,
    source: new Blob([]),
  }));
  return { bundle, theme, draft: { ...theme, pictures } };
}
const draw = async () => strToU8('tile');

describe('a zip', () => {
  it.each([
    ['no top folder', zipSync(birds())],
    ['a top folder', renamed((path) => `old/birds/${path}`)],
    ['backslashes', renamed((path) => `birds/${path}`.replaceAll('/', '\\'))],
    ['its config in json/', renamed((path) => path.replace('gameC', 'json/gameC'))],
    [
      'junk',
      zipSync({ ...birds(), '__MACOSX/._gameConfig.json': json({}), '.DS_Store': json({}) }),
    ],
    ['UTF-8 names', zipSync(birds('麻雀'))],
    ['decomposed accents', zipSync(birds('é', 'é'.normalize('NFD')))],
    ['GBK names', respelled(zipSync(birds('中文', 'QQQQ')), 'QQQQ_', '\xd6\xd0\xce\xc4_')],
    ['CP437 names', respelled(zipSync(birds('möwe', 'mQwe')), 'mQwe_', 'm\x94we_')],
  ])('is read with %s', async (_, zip) => {
    const { theme, bundle } = await readZip(zip, 'birds.zip');
    expect([theme.characters.length, theme.warnings, bundle.files.size]).toEqual([4, [], 6]);
  });

  it.each([
    [zipSync(birds()).subarray(0, 300), 'it is not a zip, or it is damaged or cut short'],
    [zipSync({ '..\\a.png': json({}) }), '../a.png: the path leads outside'],
    [zipSync({ '/a.png': json({}) }), '/a.png: the path leads outside'],
    [zipSync({ 'a.png': json({}) }), 'it has no gameConfig.json'],
    [claiming(2 ** 30), 'a.png: it is 1024 MB, and the limit is 25 MB'],
    [claiming(10), 'a.png: it is damaged, or larger than the zip says'],
    [
      respelled(zipSync(birds(), { level: 0 }), '123456', '654321'),
      'gameConfig.json: it is damaged',
    ],
  ])('is refused by name (%#)', async (zip, cause) => {
    await expect(readZip(zip, 'birds.zip')).rejects.toThrow(`birds.zip: ${cause}`);
  });

  it.each([
    ['names-unicode-path-field', 6, 'Łukasz'],
    ['names-gbk', 8, undefined],
  ])('%s loads whole', async (name, count, character) => {
    const { theme } = await readZip(readFileSync(`tests/fixtures/witch/${name}.zip`), 'names.zip');
    expect([theme.characters.length, theme.warnings]).toEqual([count, []]);
    expect(theme.characters.map((each) => each.name).join()).toContain(character ?? '');
  });

  it('whose names are in a code page that browsers lack says so first', async () => {
    const { theme } = await readZip(
      readFileSync('tests/fixtures/witch/names-cp850.zip'),
      'names.zip',
    );
    expect(theme.warnings[0]).toContain('in an old encoding');
  });

  it('is refused past the limits for a whole theme', async () => {
    const many = (count: number) => Array.from({ length: count }, (_, place) => `p${place}`);
    const filled = (count: number) =>
      Buffer.from(
        zipSync(Object.fromEntries(many(count).map((name) => [name, json({})])), { level: 0 }),
      );
    const heavy = filled(9);
    for (let at = heavy.indexOf('PK\x01\x02'); at >= 0; at = heavy.indexOf('PK\x01\x02', at + 1)) {
      heavy.writeUInt32LE(25 * 2 ** 20, at + 24);
    }
    const images = Object.fromEntries(many(501).map((filename) => [filename, [{ filename }]]));
    const crowded = zipSync({ ...birds(), 'json/birds.json': json({ images }) });
    await expect(readZip(heavy, 'birds.zip')).rejects.toThrow('225 MB, and the limit is 200 MB');
    await expect(readZip(filled(5001), 'birds.zip')).rejects.toThrow('it has 5001 files');
    await expect(readZip(crowded, 'birds.zip')).rejects.toThrow('it has 501 pictures');
  });

  it('keeps no trace of a character that the maker removed', async () => {
    const { bundle, draft } = await opened(birds('wren', 'WREN'));
    const edited = await bundleOf({ ...draft, pictures: draft.pictures.slice(0, 3) }, draw, bundle);
    expect(Buffer.from(await writeZip(edited)).toString('latin1')).not.toMatch(/wren/i);
  });

  it('keeps one file for a picture that is cropped again, whatever its case', async () => {
    const { bundle, draft } = await opened(birds('wren', 'WREN'));
    const pictures = draft.pictures.map((picture) => ({ ...picture, crop: WHOLE }));
    const { files } = await bundleOf({ ...draft, pictures }, draw, bundle);
    expect([...files.keys()].filter((path) => /wren_99/i.test(path))).toHaveLength(1);
  });

  it('loses nothing on its way through the maker, out and in', async () => {
    const { bundle, theme, draft } = await opened(birds());
    const edited = await bundleOf(draft, () => Promise.reject(new Error('redrawn')), bundle);
    const again = await readZip(await writeZip(edited, 'own.birds'), 'any.zip');
    expect(again.id).toBe('own.birds');
    expect(again.bundle).toEqual(edited);
    expect(await readTheme(folderOf(again.bundle, 'birds'))).toEqual(theme);
  });
});

it.each([
  ['anna_smith-2.JPG', 'Anna Smith'],
  ["ben_o'neil.jpg", "Ben O'Neil"],
  ['Mary-Jane McCoy (3).png', 'Mary-Jane McCoy'],
  ['élodie copy 2.webp', 'Élodie'],
  ['白素贞01.png', '白素贞'],
  ['w01a.svg', 'W01a'],
  ['IMG_1234.jpg', ''],
  ['IMG_E1234.JPG', ''],
  ['FullSizeRender.jpg', ''],
  ['FullSizeRender 2.jpg', ''],
  ['PXL_20240101_120000.PORTRAIT.jpg', ''],
  ['_DSC0042.jpg', ''],
  ['FB_IMG_1600000000.jpg', ''],
  ['Bildschirmfoto 2024-01-01 um 10.00.00.png', ''],
  ['Imogen.jpg', 'Imogen'],
  ['pia.jpg', 'Pia'],
  ['IMG-20240101-WA0003.jpg', ''],
  ['Screenshot 2024-01-01 at 10.00.00.png', ''],
])('the file %s gives the name "%s"', (file, name) => {
  expect(nameFromFile(file)).toBe(name);
});

it('names that differ only in case are one character', () => {
  const pictures = ['Emma', 'EMMA ', 'Zoe', 'Zoë'].map((name) => ({ name }));
  expect([...picturesByName({ pictures }).keys()]).toEqual(['Emma', 'Zoe', 'Zoë']);
});

it('the maker reads files that are dropped while it reads others', async () => {
  const pictureOf = (source: File): DraftPicture => ({
    source,
    basename: source.name,
    fileName: source.name,
    name: source.name,
    group: null,
    description: '',
    altText: '',
  });
  const machine = makerMachine.provide({
    actors: {
      readPictures: fromPromise(async ({ input }): Promise<Reading> => ({
        pictures: input.queue[0]!.map(pictureOf),
        problems: [],
      })),
    },
  });
  const maker = createActor(machine, { input: EMPTY_DRAFT }).start();
  for (const name of 'abcd') {
    maker.send({ type: 'ADD', files: [new File([], name)] });
  }
  await waitFor(maker, (snapshot) => snapshot.matches({ editing: { work: 'idle' } }));
  maker.send({ type: 'SAVE' });
  const { context } = await waitFor(maker, (snapshot) => snapshot.matches('saved'));
  expect(context.draft.pictures.map(({ name }) => name)).toEqual([...'abcd']);
});
