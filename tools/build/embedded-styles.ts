import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const PLACEHOLDER = 'EMBEDDED_STYLES';
const FONT_FACE = /@font-face\s*\{[^}]*\}/g;
const FONT_PREFIX = 'whos-that-witch-';

/** Gives each bundled font a name that no host page has. */
function renameFonts(css: string): string {
  const families = (css.match(FONT_FACE) ?? []).flatMap(
    (face) => /font-family:\s*["']?([^;"'}]+)/.exec(face)?.[1] ?? [],
  );
  return [...new Set(families)].reduce(
    (renamed, family) => renamed.replaceAll(family, FONT_PREFIX + family),
    css,
  );
}

/** Rewrites the app's minified CSS so that nothing in it depends on the page around a shadow root. */
function isolate(css: string, assetFolder: string): { fonts: string; rules: string } {
  const own = renameFonts(css)
    .replace(/url\(["']?\.\/([^"')]+)["']?\)/g, `url("./${assetFolder}/$1")`)
    .replace(/(?<=[\s:(,*/]-?)(\d*\.?\d+)rem\b/g, (_, size: string) => `${Number(size) * 16}px`)
    .replaceAll(':root', '[data-embedded]');
  // Custom properties are inherited into a shadow root, and `all` does not reset them.
  const resets = [...new Set(own.match(/(?<=var\()--[\w-]+/g))].map(
    (name) => `${name}:initial!important`,
  );
  return {
    fonts: (own.match(FONT_FACE) ?? []).join(''),
    rules: `${own.replace(FONT_FACE, '')}:host{${resets.join(';')}}`,
  };
}

/** Moves all the build's CSS, that of lazy chunks too, into the script that mounts the game. */
export function embeddedStyles(assetFolder: string): Plugin {
  return {
    name: 'embedded-styles',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const files = Object.values(bundle);
        const sheet = files.find((file) => file.fileName.endsWith('.css'));
        const script = files.find(
          (file) => file.type === 'chunk' && file.code.includes(PLACEHOLDER),
        );
        if (sheet?.type !== 'asset' || script?.type !== 'chunk') {
          return this.error(`The build has no style sheet, or no ${PLACEHOLDER} to put it in.`);
        }
        const styles = JSON.stringify(isolate(Buffer.from(sheet.source).toString(), assetFolder));
        script.code = script.code.replace(PLACEHOLDER, () => `(${styles})`);
        Reflect.deleteProperty(bundle, sheet.fileName);
      },
    },
    // The styles go in after the names are hashed, so they have to be counted in here.
    augmentChunkHash() {
      return [...this.getModuleIds()]
        .filter((id) => id.endsWith('.css'))
        .sort()
        .map((id) => readFileSync(id, 'utf8'))
        .join('');
    },
  };
}
