let isKeyboard = false;

document.addEventListener('keydown', () => (isKeyboard = true), { capture: true });
document.addEventListener('pointerdown', () => (isKeyboard = false), { capture: true });

/** `:focus-visible` cannot tell: it also matches what a script focuses before any input at all. */
export const wasKeyboardLastUsed = (): boolean => isKeyboard;
