const DOLLARS = new Intl.NumberFormat('en-US');

export function inDollars(amount: number): string {
  return `$${DOLLARS.format(amount)}`;
}
