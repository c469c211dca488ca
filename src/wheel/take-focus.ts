import { focusedElement } from '../ui/focus';

/** Gives the focus to what is marked to take it, if nothing has it. */
export function takeFocus(): void {
  if (focusedElement() === document.body) {
    document.querySelector<HTMLElement>('[data-takes-focus]')?.focus({ preventScroll: true });
  }
}
