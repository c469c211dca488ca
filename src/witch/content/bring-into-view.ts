import { isMotionReduced } from '../../app/settings/settings';

/** On a phone the board and the list do not fit together, so play scrolls to the one it needs. */
export function bringIntoView(element: Element | undefined): void {
  element?.scrollIntoView({ block: 'nearest', behavior: isMotionReduced() ? 'auto' : 'smooth' });
}
