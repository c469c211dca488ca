import { NO_CATEGORY } from '../../../machines/wheel';

const LONGEST_CATEGORY = 28;

/** A category that is longer than a label is drawn and spoken of as a clue. */
export const isClue = (category: string): boolean => category.length > LONGEST_CATEGORY;

/** How a host brings a category in. A clue is on the board already, and too long for a speech bubble. */
export function sayCategory(category: string): string {
  if (category === NO_CATEGORY) {
    return 'This one has no category.';
  }
  return isClue(category) || /[.?!]$/.test(category)
    ? 'Your clue is above the board.'
    : `Our category is ${category}.`;
}
