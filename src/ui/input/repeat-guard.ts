// A press often changes what is under the finger or has the focus. The rest of a double click, a
// double tap or a held key belongs to the first press, and must not reach what has appeared since.
import { onCleanup } from 'solid-js';
import { focusedElement } from './focus';

/** In milliseconds. The system says what a double click is, and this only ends a long run of them. */
const LONGEST_DOUBLE_CLICK = 700;
/** Browsers do not agree on counting taps, so a double tap is known by its time and its distance. */
const DOUBLE_TAP = { time: 350, distance: 32 };

const CONTROL = 'button, a, input, select, textarea, label, summary, [role], [tabindex]';
const KEYS_THAT_MAY_REPEAT = /^(Arrow|Page|Tab$)/;

interface Press {
  readonly event: MouseEvent;
  readonly control: Element;
  readonly meaning: string;
}

/**
 * A button that looks the same for the next player or step says so with a `data-step` around it.
 * One that is meant to be pressed again and again, such as Undo, says so with `data-repeats`.
 */
function meaningOf(control: Element): string {
  const label = control.getAttribute('aria-label') ?? control.textContent;
  const step = control.closest('[data-step]')?.getAttribute('data-step');
  return control.hasAttribute('data-repeats') ? '' : `${label} ${step}`;
}

function isRepeat(event: MouseEvent, first: MouseEvent, isTouch: boolean): boolean {
  const time = event.timeStamp - first.timeStamp;
  // A label passes its click on to its field, with the same time and count.
  if (event.detail === 0 || (time === 0 && event.detail === first.detail)) {
    return false;
  }
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  return isTouch
    ? time < DOUBLE_TAP.time && distance < DOUBLE_TAP.distance
    : event.detail > 1 && time < LONGEST_DOUBLE_CLICK;
}

function isStillThere({ event, control, meaning }: Press, root: Document | ShadowRoot): boolean {
  const under = root.elementFromPoint(event.clientX, event.clientY);
  return under?.closest(CONTROL) === control && meaningOf(control) === meaning;
}

function isTyping(event: KeyboardEvent): boolean {
  const field = event.key === 'Enter' ? 'textarea' : 'textarea, input';
  return focusedElement()?.matches(field) ?? false;
}

/** Guards all of a page, or of an embedded game, for as long as the calling component lives. */
export function guardAgainstRepeats(root: Document | ShadowRoot): void {
  const listening = new AbortController();
  onCleanup(() => listening.abort());
  const options = { capture: true, signal: listening.signal };
  let lastPress: Press | undefined;
  let isTouch = false;
  let firstFocus: Element | null = null;

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onPress(event: Event): void {
    if (!(event instanceof MouseEvent && event.target instanceof Element)) {
      return;
    }
    if (lastPress && isRepeat(event, lastPress.event, isTouch) && !isStillThere(lastPress, root)) {
      swallow(event);
    } else if (event.type === 'click' && event.timeStamp !== lastPress?.event.timeStamp) {
      const control = event.detail > 0 ? event.target.closest(CONTROL) : null;
      lastPress = control ? { event, control, meaning: meaningOf(control) } : undefined;
    }
  }

  function onKey(event: Event): void {
    if (!(event instanceof KeyboardEvent) || KEYS_THAT_MAY_REPEAT.test(event.key)) {
      return;
    }
    if (!event.repeat) {
      firstFocus = focusedElement();
    } else if (!isTyping(event) || focusedElement() !== firstFocus) {
      swallow(event);
    }
  }

  function onPointer(event: Event): void {
    const wasTouch = isTouch;
    isTouch = event instanceof PointerEvent && event.pointerType !== 'mouse';
    lastPress = isTouch === wasTouch ? lastPress : undefined;
  }

  root.addEventListener('pointerdown', onPointer, options);
  // The press that begins a click moves the focus and opens a dropdown, so it is guarded too.
  root.addEventListener('mousedown', onPress, options);
  root.addEventListener('click', onPress, options);
  root.addEventListener('keydown', onKey, options);
}
