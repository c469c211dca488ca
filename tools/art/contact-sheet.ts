import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const USAGE = 'Usage: tsx tools/art/contact-sheet.ts <sheet.html> [theme folder]';
const TILE_SIZES = [166, 99];

/** Pictures are inlined, so the sheet opens from anywhere. */
function pictureTags(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.svg'))
    .sort()
    .map(
      (name) =>
        `<img title="${name}" src="data:image/svg+xml;base64,${readFileSync(join(folder, name), 'base64')}">`,
    );
}

function sheet(themeFolder: string): string {
  const pictures = ['assets', 'art'].flatMap((part) => pictureTags(join(themeFolder, part)));
  const sections = TILE_SIZES.map(
    (size) => `<section style="--size: ${size}px">${pictures.join('')}</section>`,
  );
  return `<!doctype html>
<title>Contact sheet</title>
<style>
  body { margin: 0; background: #553963 }
  section { display: flex; flex-wrap: wrap; gap: 4px; padding: 4px }
  img { width: var(--size); height: var(--size) }
</style>
${sections.join('\n')}
`;
}

const [output, themeFolder = 'public/themes/witches'] = process.argv.slice(2);
if (output === undefined) {
  console.error(USAGE);
  process.exitCode = 1;
} else {
  writeFileSync(output, sheet(themeFolder));
}
