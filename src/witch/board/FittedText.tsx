import { createEffect, on, onCleanup, onMount } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './FittedText.module.css';

export interface FittedTextProps {
  readonly text: string;
}

const SMALLEST = 12;
/** Of the box's height. A letter or a sum alone need not fill it. */
const LARGEST_SHARE = 0.42;
const LINE_HEIGHT = 1.25;

/** Scripts differ too much in width for a count of letters to do, so the text is measured. */
function fit(box: HTMLElement, text: HTMLElement): void {
  function fitsAt(size: number): boolean {
    text.style.fontSize = `${size}px`;
    return text.scrollWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight;
  }
  text.removeAttribute('style');
  text.dataset.squeezed = 'false';
  let [low, high] = [SMALLEST, Math.floor(box.clientHeight * LARGEST_SHARE)];
  while (low < high) {
    const size = Math.ceil((low + high) / 2);
    [low, high] = fitsAt(size) ? [size, high] : [low, size - 1];
  }
  if (!fitsAt(low)) {
    text.dataset.squeezed = 'true';
    text.style.setProperty('--lines', `${Math.floor(box.clientHeight / SMALLEST / LINE_HEIGHT)}`);
  }
}

/** Text as large as its box allows. Only at the smallest size does it break a word, and then end early. */
export function FittedText(props: FittedTextProps): JSX.Element {
  let box: HTMLSpanElement | undefined;
  let text: HTMLSpanElement | undefined;
  const refit = (): void => box && text && fit(box, text);
  createEffect(on(() => props.text, refit));
  onMount(() => {
    const observer = new ResizeObserver(refit);
    if (box) {
      observer.observe(box);
    }
    // The font for another alphabet is fetched when its first letter is drawn.
    document.fonts.addEventListener('loadingdone', refit);
    onCleanup(() => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    });
  });
  return (
    <span ref={(element) => (box = element)} class={styles.box}>
      <span ref={(element) => (text = element)} dir="auto">
        {props.text}
      </span>
    </span>
  );
}
