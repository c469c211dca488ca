export const RESOURCES = ['wood', 'brick', 'sheep', 'wheat', 'ore'];

export const PRICES = {
  road: { wood: 1, brick: 1 },
  ship: { wood: 1, sheep: 1 },
  settlement: { wood: 1, brick: 1, sheep: 1, wheat: 1 },
  city: { wheat: 2, ore: 3 },
  card: { sheep: 1, wheat: 1, ore: 1 },
};

export const pilesOf = (count) => Object.fromEntries(RESOURCES.map((kind) => [kind, count]));
export const countOf = (cards) => RESOURCES.reduce((sum, kind) => sum + cards[kind], 0);
export const kindsIn = (cards) => RESOURCES.filter((kind) => cards[kind] > 0);
export const holds = (hand, cards) => kindsIn(cards).every((kind) => hand[kind] >= cards[kind]);

export function transfer(from, to, cards) {
  for (const kind of kindsIn(cards)) {
    const count = cards[kind];
    from[kind] -= count;
    to[kind] += count;
  }
}
