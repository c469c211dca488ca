/** Nothing is sure until the game is over, so a chance is never rounded to none or all. */
export function chanceText(chance: number): string {
  const percent = Math.round(100 * chance);
  if (percent === 0 || percent === 100) {
    return Number.isInteger(chance) ? `${percent}%` : percent === 0 ? '<1%' : '>99%';
  }
  return `${percent}%`;
}

/** A change in a chance, in points of a hundred, with its sign. */
export function changeText(change: number, digits = 0): string {
  const size = Math.abs(100 * change).toFixed(digits);
  return Number(size) === 0 ? size : `${change < 0 ? '−' : '+'}${size}`;
}
