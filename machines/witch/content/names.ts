const IGNORING_CASE = new Intl.Collator('en', { sensitivity: 'accent' });

/** "Emma" and "EMMA" are one name. "Zoe" and "Zoë" are two. */
export const isSameName = (one: string, other: string): boolean =>
  IGNORING_CASE.compare(one.trim(), other.trim()) === 0;
