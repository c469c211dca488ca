import { cardsOf, plus } from '../rules/cards';
import type { Terms } from '../rules/events';
import type { Resource } from '../rules/vocabulary';

/** One card more, or one fewer, on one side of a trade. */
export interface TermsChange {
  readonly side: keyof Terms;
  readonly resource: Resource;
  readonly by: 1 | -1;
}

export function changeTerms(terms: Terms, { side, resource, by }: TermsChange): Terms {
  return { ...terms, [side]: plus(terms[side], cardsOf(resource, by)) };
}
