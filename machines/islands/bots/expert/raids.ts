/* Where the robber or the pirate does most for a seat's chance of winning, and whom to rob. */
import { byId } from '../../rules/board/geometry';
import { countCards, minus, NO_CARDS, plus } from '../../rules/cards';
import { playerAt } from '../../rules/position';
import type { Position } from '../../rules/position';
import { hexesFor, moveVillain, rivalsAt, steal } from '../../rules/turn/robbery';
import { RESOURCES } from '../../rules/vocabulary';
import type { Raid } from '../robbing';
import { worthOfChance } from './evaluator';
import type { Critic } from './evaluator';
import { holdingsOf } from './holdings';

const USUAL_BREADTH = 4;

/** The position's worth after a steal. What the rivals hold unseen between them is public. */
export function worthAfterRobbing(position: Position, victim: number, critic: Critic): number {
  const { hand, seen } = playerAt(position, victim);
  const size = countCards(hand);
  if (size === 0) {
    return critic.worth(position);
  }
  const unseen = position.players.reduce(
    (sum, each, seat) => (seat === critic.seat ? sum : plus(sum, minus(each.hand, each.seen))),
    NO_CARDS,
  );
  const likely = plus(seen, unseen, (size - countCards(seen)) / Math.max(1, countCards(unseen)));
  let chance = 0;
  for (const kind of RESOURCES.filter((each) => likely[each] > 0)) {
    chance += (likely[kind] / size) * critic.chance(steal(position, victim, kind));
  }
  return worthOfChance(chance);
}

/** The best first, of the hexes where the rivals earn most. `breadth` says how many for each villain. */
export function raidsIn(position: Position, critic: Critic, breadth = USUAL_BREADTH): Raid[] {
  const now = critic.worth(position);
  const loots = position.players.map((_, victim) =>
    victim === critic.seat ? 0 : worthAfterRobbing(position, victim, critic) - now,
  );
  const holdings = holdingsOf(position.board, position.players.length);
  const chances = critic.chances(position);
  const targets = (['robber', 'pirate'] as const).flatMap((villain) =>
    hexesFor(position, villain)
      .map((hex) => {
        const rivals = rivalsAt(position, villain, hex);
        const harm = rivals.reduce(
          (sum, rival) =>
            sum + (0.1 + byId(chances, rival)) * (2 + (holdings[rival]?.pipsByHex.get(hex) ?? 0)),
          -(holdings[critic.seat]?.pipsByHex.get(hex) ?? 0),
        );
        return { villain, hex, rivals, harm };
      })
      .sort((one, other) => other.harm - one.harm)
      .slice(0, villain === 'robber' ? breadth : Math.ceil(breadth / 2)),
  );
  return targets
    .map(({ villain, hex, rivals }): Raid => {
      const loot = Math.max(0, ...rivals.map((victim) => byId(loots, victim)));
      const worth = critic.worth(moveVillain(position, villain, hex)) + loot;
      const type = villain === 'robber' ? 'MOVE_ROBBER' : 'MOVE_PIRATE';
      return { villain, move: { type, hex }, loot, worth };
    })
    .sort((one, other) => other.worth - one.worth);
}
