import { decodeHTMLStrict } from 'entities/decode';

/** Text that has passed through two exports has `&amp;quot;` for `&quot;`. */
const ENTITY = /&(?:amp;){0,3}(#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/gi;

/** A list typed in capitals has `&EACUTE;`, which HTML does not know. */
function characterOf(name: string): string | undefined {
  return [`&${name};`, `&${name.toLowerCase()};`]
    .map((entity) => decodeHTMLStrict(entity))
    .find((decoded) => decoded.length < name.length + 2);
}

export function decodeEntities(text: string): string {
  return text.replace(ENTITY, (entity, name: string) => {
    return characterOf(name) ?? entity.replace(/^&(amp;)+/i, '&');
  });
}

/** Swaps the semicolons of entities for a stand-in, so that they do not end a cell. */
export function maskEntities(text: string, standIn: string): string {
  return text.replace(ENTITY, (entity, name: string) =>
    characterOf(name) ? entity.replaceAll(';', standIn) : entity.replace(/;(?!$)/g, standIn),
  );
}
