const plain = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** The places of the names that hold what was typed, whatever its case and accents, best first. */
export function narrow(names: readonly string[], typed: string): number[] {
  const wanted = plain(typed);
  const rank = (name: string): number => (name === wanted ? 0 : name.startsWith(wanted) ? 1 : 2);
  return names
    .map((name, place) => ({ name: plain(name), place }))
    .filter(({ name }) => name.includes(wanted))
    .sort((one, other) => rank(one.name) - rank(other.name))
    .map(({ place }) => place);
}
