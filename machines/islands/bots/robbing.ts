/* Where the robber or the pirate does most good, and whom to rob. */
import { sizeOf } from '../rules/board/board';
import { countCards } from '../rules/cards';
import { byId, geometryOf } from '../rules/board/geometry';
import type { MoveOf } from '../rules/play-moves';
import { playerAt, seatOf } from '../rules/position';
import type { Position } from '../rules/position';
import { hexesFor, rivalsAt } from '../rules/turn/robbery';
import type { Villain } from '../rules/turn/robbery';
import { RESOURCES } from '../rules/vocabulary';
import type { Judge } from './appraisal';
import { pipsOfNumber } from './prospects';

export interface Raid {
  readonly villain: Villain;
  readonly move: MoveOf<'MOVE_ROBBER' | 'MOVE_PIRATE'>;
  /** What the stolen card is worth, and that with the harm done. */
  readonly loot: number;
  readonly worth: number;
}

/** A leader is the better victim, and so is one who is known to hold what the thief does not earn. */
export function worthOfRobbing(position: Position, victim: number, judge: Judge): number {
  const { hand, seen } = playerAt(position, victim);
  const size = countCards(hand);
  if (size === 0) {
    return 0;
  }
  const { income } = judge.outlook(position.board);
  const need = RESOURCES.reduce(
    (sum, resource) => sum + (seen[resource] * 2) / (2 + income[resource]),
    0,
  );
  return judge.weights.steal * (0.5 + 0.4 * byId(judge.threats, victim) + (0.5 * need) / size);
}

/** What the robber costs the rivals on a hex, less what it costs the judge's own seat. */
function harmAt(
  { board }: Position,
  hex: number | null,
  { seat, threats, weights }: Judge,
): number {
  let harm = 0;
  for (const corner of geometryOf(board.grid).hexes[hex ?? -1]?.corners ?? []) {
    const building = board.buildings[corner];
    if (building) {
      const owner = seatOf(building.colour);
      harm += sizeOf(building) * (owner === seat ? -weights.ownHexRobbed : byId(threats, owner));
    }
  }
  return harm * pipsOfNumber(board.tiles[hex ?? -1]?.number);
}

/** The same for the pirate, which only holds ships up. */
function blockadeAt(
  { board }: Position,
  hex: number | null,
  { seat, threats, weights }: Judge,
): number {
  let harm = 0;
  for (const edge of geometryOf(board.grid).hexes[hex ?? -1]?.edges ?? []) {
    const link = board.links[edge];
    if (link?.kind === 'ship') {
      const owner = seatOf(link.colour);
      harm += owner === seat ? -weights.ownHexRobbed : byId(threats, owner);
    }
  }
  return harm;
}

/** The best first. */
export function raidsFor(position: Position, judge: Judge): Raid[] {
  const { board, players } = position;
  const loots = players.map((_, victim) => worthOfRobbing(position, victim, judge));
  const lootAt = (villain: Villain, hex: number): number =>
    Math.max(0, ...rivalsAt(position, villain, hex).map((victim) => byId(loots, victim)));
  const harmNow = harmAt(position, board.robber, judge);

  const byRobber = hexesFor(position, 'robber').map((hex): Raid => {
    const loot = lootAt('robber', hex);
    const worth = loot + harmAt(position, hex, judge) - harmNow;
    return { villain: 'robber', move: { type: 'MOVE_ROBBER', hex }, loot, worth };
  });
  const byPirate = hexesFor(position, 'pirate').map((hex): Raid => {
    const loot = lootAt('pirate', hex);
    const worth =
      loot + blockadeAt(position, hex, judge) - blockadeAt(position, board.pirate, judge);
    return { villain: 'pirate', move: { type: 'MOVE_PIRATE', hex }, loot, worth };
  });
  return [...byRobber, ...byPirate].sort((one, other) => other.worth - one.worth);
}
