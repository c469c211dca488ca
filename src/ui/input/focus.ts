const HOST_ELEMENT = ':not(body, [data-whos-that-witch])';

/** The element that has the focus, also when the game is embedded in a shadow root. */
export function focusedElement(): Element | null {
  return document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
}

/** Whether someone is working beside the game, as in the inspector. A game then takes no focus. */
export function isFocusOutsidePlay(): boolean {
  // Embedded, all of the host's page is beside the game. The app's build drops this branch.
  if (import.meta.env.MODE === 'embedded' && document.activeElement?.matches(HOST_ELEMENT)) {
    return true;
  }
  return Boolean(focusedElement()?.closest('[data-beside-play], dialog:modal'));
}

/** Whether a key press is the game's to act on, and not typing or a shortcut of the browser. */
export function isKeyForPlay(event: KeyboardEvent): boolean {
  const isTyping = focusedElement()?.matches('input, textarea, select') ?? false;
  // Ą and the like are typed with AltGr or Option, which come as Alt, and on Windows as Ctrl too.
  const isThirdLevel =
    event.getModifierState('AltGraph') ||
    (event.altKey && /^[^\P{Script=Latin}a-z]$/iu.test(event.key));
  const hasModifier = event.metaKey || ((event.ctrlKey || event.altKey) && !isThirdLevel);
  return !isTyping && !hasModifier && !event.defaultPrevented && !isFocusOutsidePlay();
}

/** For something that is closing: gives the focus back to its opener, if nothing else has taken it. */
export function returnFocusTo(opener: Element | null): void {
  // The opener is inert until the present update is over.
  queueMicrotask(() => {
    if (opener instanceof HTMLElement || opener instanceof SVGElement) {
      if (document.activeElement === document.body) {
        opener.focus({ preventScroll: true });
      }
    }
  });
}
