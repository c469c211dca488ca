/** Counts the distinct things that each address, or each room, has done lately. */
export interface Tally {
  of(address: string): ReadonlyMap<string, unknown>;
  add(address: string, thing: string): void;
}

export function createTally(span: number): Tally {
  /** Both are kept with the oldest first. */
  const byAddress = new Map<string, Map<string, number>>();

  function of(address: string): Map<string, number> {
    const things = byAddress.get(address) ?? new Map<string, number>();
    for (const [thing, time] of things) {
      if (performance.now() - time < span) {
        break;
      }
      things.delete(thing);
    }
    return things;
  }

  return {
    of,
    add(address, thing) {
      const things = of(address);
      things.delete(thing);
      byAddress.delete(address);
      byAddress.set(address, things.set(thing, performance.now()));
      for (const other of byAddress.keys()) {
        if (of(other).size > 0) {
          break;
        }
        byAddress.delete(other);
      }
    },
  };
}
