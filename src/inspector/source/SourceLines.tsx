import { createEffect, For, on } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Excerpt } from '../../../machines/inspector';
import styles from './Source.module.css';

export function SourceLines(props: { readonly excerpt: Excerpt }): JSX.Element {
  let code: HTMLElement | undefined;
  const place = (): string =>
    props.excerpt.path === null
      ? 'From the running machine'
      : `${props.excerpt.path}:${props.excerpt.lines.find(({ isChosen }) => isChosen)?.number}`;

  function showChosen(): void {
    const line = code?.querySelector<HTMLElement>('[data-chosen]');
    code?.scrollTo(0, (line?.offsetTop ?? 0) - (line?.offsetHeight ?? 0) / 2);
  }
  // The lines are in the page only once this update is over.
  createEffect(
    on(
      () => props.excerpt,
      () => queueMicrotask(showChosen),
    ),
  );

  return (
    <>
      <div
        ref={(element) => (code = element)}
        class={styles.code}
        role="region"
        aria-label="Source code"
        tabindex={0}
      >
        <For each={props.excerpt.lines}>
          {({ number, tokens, isChosen }) => (
            <div data-line={number} data-chosen={isChosen ? '' : undefined}>
              <For each={tokens}>
                {({ text, kind }) => (kind ? <span data-token={kind}>{text}</span> : text)}
              </For>
            </div>
          )}
        </For>
      </div>
      <p class={styles.place}>{place()}</p>
    </>
  );
}
