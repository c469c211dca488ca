import '../../ui/tokens.css';
import { ErrorBoundary } from 'solid-js';
import type { JSX } from 'solid-js';
import { DelegatedEvents, render } from 'solid-js/web';
import { problemOf } from '../../../machines/kit';
import { ProblemPanel } from '../../ui/ProblemPanel';
import styles from './Library.module.css';

/** Written in by `tools/build/embedded-styles.ts`. */
declare const EMBEDDED_STYLES: { readonly rules: string };

/** Within a shadow root, an important rule for the host beats any of the page's. */
const HOST = ':host{all:initial!important;display:contents!important}';

const failure = (error: unknown, retry: () => void): JSX.Element => (
  <div class={styles.failure}>
    <ProblemPanel title="The inspector has stopped" problem={problemOf(error)} onRetry={retry} />
  </div>
);

/** Renders into a shadow root, which no style gets into or out of. Gives a way to take it all away. */
export function renderApart(parent: Element, content: () => JSX.Element): () => void {
  // Solid would leave the listeners of delegated events on the host's document for good.
  DelegatedEvents.clear();
  const host = document.createElement('statecade-inspector');
  const shadow = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(HOST + EMBEDDED_STYLES.rules);
  shadow.adoptedStyleSheets = [sheet];
  // What is typed here is no shortcut of the app's.
  for (const type of ['keydown', 'keyup', 'keypress']) {
    host.addEventListener(type, (event) => event.stopPropagation());
  }
  parent.append(host);
  const dispose = render(
    () => (
      <div class={styles.root} lang="en" dir="ltr" data-embedded>
        <ErrorBoundary fallback={failure}>{content()}</ErrorBoundary>
      </div>
    ),
    shadow,
  );
  return () => {
    dispose();
    host.remove();
  };
}
