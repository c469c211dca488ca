/** Runs in the page. Gives what the focus view says, and each text in it that is small, cut off or covered. */
export function readFocusView() {
  const view = document.querySelector('[aria-label="Active state"]')!;
  const faults: string[] = [];
  const walker = document.createTreeWalker(view, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const holder = node.parentElement!;
    // A transition's actions take only the room that is left, and are under Source in full.
    if (node.textContent!.trim() === '' || holder.title.startsWith('Runs')) {
      continue;
    }
    const range = document.createRange();
    range.selectNode(node);
    const corners = [...range.getClientRects()].flatMap(({ left, right, top, bottom }) => [
      [left + 1, top + 3],
      [right - 1, bottom - 3],
    ]);
    const isSeen =
      corners.length > 0 &&
      corners.every(([x, y]) =>
        holder.closest('button, p, li, div')!.contains(document.elementFromPoint(x, y)),
      );
    const size = parseFloat(getComputedStyle(holder).fontSize);
    if (!isSeen || size < 12) {
      faults.push(`"${node.textContent}" is ${isSeen ? `${size}px` : 'out of view'}`);
    }
  }
  const all = (selector) => [...view.querySelectorAll<HTMLElement>(selector)];
  return {
    faults,
    name: view.querySelector('h3')!.textContent,
    active: all('[data-active]').map(({ dataset }) => dataset.active),
    ways: Object.fromEntries(
      all('[data-way]').map(({ dataset, innerText }) => [dataset.way, innerText]),
    ),
  };
}
