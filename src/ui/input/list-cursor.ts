/** Where a key takes the cursor of a list, or undefined if the key is for something else. */
export function placeAfterKey(
  event: KeyboardEvent,
  place: number,
  count: number,
  rowsInPage = 10,
): number | undefined {
  const places: Partial<Record<string, number>> = {
    ArrowUp: place - 1,
    ArrowDown: place + 1,
    PageUp: place - rowsInPage,
    PageDown: place + rowsInPage,
    Home: 0,
    End: count - 1,
  };
  const next = places[event.key];
  if (next === undefined) {
    return undefined;
  }
  event.preventDefault();
  return Math.max(0, Math.min(count - 1, next));
}

/** Scrolls a list of equal rows, and nothing around it, as `scrollIntoView` would. */
export function keepRowInView(list: HTMLElement, row: number, rowHeight: number): void {
  const top = row * rowHeight;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + rowHeight - list.clientHeight));
}
