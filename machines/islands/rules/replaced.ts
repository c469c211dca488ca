/** The same as `items.with`, which is slower. */
export function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

/** A copy that its maker may still change. */
export type Copy<Original> = { -readonly [Key in keyof Original]: Original[Key] };
