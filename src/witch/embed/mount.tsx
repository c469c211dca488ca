import '@fontsource-variable/fredoka/wght.css';
import '../../ui/tokens.css';
import { DelegatedEvents, render } from 'solid-js/web';
import { setContentRoot } from '../../app/storage/content-files';
import { guardAgainstRepeats } from '../../ui/input/repeat-guard';
import { EmbeddedGame } from './EmbeddedGame';

/** Written in by `tools/build/embedded-styles.ts`. Addresses are relative to the module's folder. */
declare const EMBEDDED_STYLES: { readonly fonts: string; readonly rules: string };

export interface Mounted {
  unmount(): void;
}

function sheetOf(css: string, folder: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css.replaceAll('url("./', () => `url("${folder}`));
  return sheet;
}

export function mount(
  shadow: ShadowRoot,
  folder: string,
  onScore: (score: number) => void,
): Mounted {
  // Solid would leave the listeners of delegated events on the host's document for good.
  DelegatedEvents.clear();
  setContentRoot(folder);
  const { fonts, rules } = EMBEDDED_STYLES;
  // Browsers ignore a font that is declared in a shadow root.
  const fontSheet = sheetOf(fonts, folder);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, fontSheet];
  shadow.adoptedStyleSheets = [sheetOf(rules, folder)];
  shadow.replaceChildren();
  const dispose = render(() => {
    guardAgainstRepeats(shadow);
    return <EmbeddedGame onScore={onScore} />;
  }, shadow);

  return {
    unmount() {
      dispose();
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
        (sheet) => sheet !== fontSheet,
      );
    },
  };
}
