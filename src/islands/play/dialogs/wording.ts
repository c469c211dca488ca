import type { Cards, Resource } from '../../../../machines/islands';

export function whyNoneLeft(hand: Cards, chosen: Cards, resource: Resource): string | undefined {
  if (chosen[resource] < hand[resource]) {
    return undefined;
  }
  return `You have no ${hand[resource] > 0 ? 'more ' : ''}${resource}.`;
}
