import * as z from 'zod/mini';
import { ContentError, parseWith } from '../../kit';
import { pathSchema } from './paths';
import { isSameName } from './names';
import type { Character } from './theme';

const NO_GROUP = ['', 'z'];

const textSchema = z.nullish(z.string().check(z.trim()));

const entrySchema = z.object({
  filename: pathSchema.check(z.minLength(1, 'it is empty')),
  group: z.nullish(z.union([z.number(), z.string()], 'expected a number or a letter')),
  name_text: textSchema,
  description_text: textSchema,
  alt_text: textSchema,
});
type Entry = z.infer<typeof entrySchema>;

const listsSchema = z.record(z.string(), z.record(z.string(), z.array(entrySchema)));

function fieldsOf(value: unknown): [string, unknown][] {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? Object.entries(value) : [];
}

/** The list's key may have any name, so it is told from unknown keys by what it holds. */
function findList(json: unknown, file: string): [string, unknown] {
  const objects = fieldsOf(json).filter(([, value]) => fieldsOf(value).length > 0);
  const holdsPictures = ([, value]: [string, unknown]): boolean =>
    fieldsOf(value).some(([, inner]) => Array.isArray(inner) && fieldsOf(inner[0]).length > 0);
  const list = objects.find(holdsPictures) ?? objects[0];
  if (!list) {
    throw new ContentError(file, [
      'it lists no characters (expected { "images": { "Name": [{ "filename": "…" }] } })',
    ]);
  }
  return list;
}

/** Keys such as `_comment`. In a list with nothing else, they are more likely a mistake of form. */
function notesIn(list: unknown): string[] {
  const fields = fieldsOf(list);
  const notes = fields.filter(([, value]) => typeof value !== 'object').map(([key]) => key);
  return notes.length < fields.length ? notes : [];
}

function characterOf(key: string, entries: readonly Entry[]): Character {
  const firstText = (field: 'name_text' | 'description_text'): string | undefined =>
    entries.find((entry) => entry[field])?.[field] ?? undefined;
  const group = String(entries.find((entry) => entry.group !== undefined)?.group ?? '')
    .trim()
    .toLowerCase();
  return {
    name: firstText('name_text') ?? key,
    group: NO_GROUP.includes(group) ? null : group,
    portraits: entries.map((entry) => ({
      basename: entry.filename,
      description: entry.description_text || (firstText('description_text') ?? ''),
      altText: entry.alt_text ?? '',
    })),
  };
}

export function parseImageList(
  json: unknown,
  file: string,
): { characters: Character[]; warnings: string[] } {
  const [key, list] = findList(json, file);
  const notes = notesIn(list);
  const rest = Object.fromEntries(fieldsOf(list).filter(([name]) => !notes.includes(name)));
  const entries = Object.values(parseWith(listsSchema, { [key]: rest }, file)).flatMap((byName) =>
    Object.entries(byName),
  );
  const characters = new Map<string, Character>();
  const warnings = notes.map(
    (note) => `${file}: "${note}" is not a list of pictures, and is left out`,
  );
  for (const character of entries.map(([name, pictures]) => characterOf(name, pictures))) {
    const { name, portraits } = character;
    const namesake = [...characters.values()].find((known) => isSameName(known.name, name));
    if (portraits.length === 0) {
      warnings.push(`${file}: "${name}" has no picture, and is left out`);
    } else if (namesake) {
      // A player could not tell two equal names apart in the list.
      warnings.push(`${file}: two characters are called "${name}", and count as one`);
      characters.set(namesake.name, {
        ...namesake,
        portraits: [...namesake.portraits, ...portraits],
      });
    } else {
      characters.set(name, character);
    }
  }
  return { characters: [...characters.values()], warnings };
}
