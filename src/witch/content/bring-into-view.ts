import { isMotionReduced } from '../../app/settings/settings';

export function bringIntoView(element: Element | undefined): void {
  element?.scrollIntoView({ block: 'nearest', behavior: isMotionReduced() ? 'auto' : 'smooth' });
}
