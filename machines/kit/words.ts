/** "1 card", "2 cards". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${inThousands(count)} ${count === 1 ? noun : plural}`;
}

/** "wood, ore and sheep". */
export function listText(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const inThousands = (count: number): string => count.toLocaleString('en-US');
