/** Unlike stripping accents, this also takes Ø for O and Ł for L. */
const PLAIN = new Intl.Collator('en', { sensitivity: 'base' });

/** 0 for the whole name, 1 for its start, 2 for another part, and undefined if it does not hold what was typed. */
function rankOf(name: string, typed: string): number | undefined {
  const letters = [...name];
  // A part may be longer or shorter than what matches it, as "ß" is than "ss".
  const start = letters.findIndex((_, from) =>
    letters.some(
      (_, last) =>
        last >= from && PLAIN.compare(letters.slice(from, last + 1).join(''), typed) === 0,
    ),
  );
  if (start < 0) {
    return undefined;
  }
  return PLAIN.compare(name, typed) === 0 ? 0 : Math.min(start + 1, 2);
}

/** The places of the names that hold what was typed, whatever its case and accents, best first. */
export function narrow(names: readonly string[], typed: string): number[] {
  const wanted = typed.trim();
  return names
    .map((name, place) => ({
      place,
      rank: wanted === '' ? 0 : rankOf(name, wanted),
    }))
    .flatMap(({ place, rank }) => (rank === undefined ? [] : { place, rank }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ place }) => place);
}
