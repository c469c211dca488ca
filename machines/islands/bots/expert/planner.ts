/* The things to do next in a turn, for a bot that judges by the network. */
import { byId } from '../../rules/board/geometry';
import { DEVELOPMENTS } from '../../rules/cards';
import { sailings } from '../../rules/legal-moves';
import { withChanges } from '../../rules/position';
import type { Position } from '../../rules/position';
import { moveShip } from '../../rules/turn/building';
import { playKnight, whyNotPlayed } from '../../rules/turn/developments';
import { liftShip } from '../../rules/turn/ships';
import { unseenDevelopments } from '../guess';
import {
  addBuilds,
  addCardPlays,
  addSheddings,
  answersTo,
  debtOf,
  knightFor,
  optionOf,
  purchaseOf,
} from '../options';
import type { Economy, Option } from '../options';
import type { Planner } from '../plan';
import { worthOfChance } from './evaluator';
import type { Critic } from './evaluator';
import { holdingsOf } from './holdings';
import { raidsIn } from './raids';

/** The plan goes on with a knight, and its hope makes that up to the average card. */
function purchaseIn(position: Position, economy: Economy, critic: Critic): Option | undefined {
  const knight = purchaseOf(position, economy, 'knight');
  if (!knight) {
    return undefined;
  }
  const unseen = unseenDevelopments(position, position.seat);
  let chance = 0;
  for (const card of DEVELOPMENTS) {
    const share = unseen.filter((each) => each === card).length / Math.max(1, unseen.length);
    const bought = share > 0 && purchaseOf(position, economy, card);
    chance += bought ? share * critic.chance(bought.position) : 0;
  }
  const hope = worthOfChance(chance) - critic.worth(knight.position);
  return optionOf(knight.position, knight.moves, hope);
}

export function knightIn(position: Position, critic: Critic): Option | undefined {
  const [raid] = whyNotPlayed(position, 'knight') ? [] : raidsIn(playKnight(position), critic);
  return raid && knightFor(position, raid);
}

/** Only the ship that is missed least is tried in each new place. */
function addSailings(options: Option[], position: Position, critic: Critic): void {
  const moves = sailings(position);
  const [spare] = [...new Set(moves.map(({ from }) => from))]
    .map((from) => ({
      from,
      worth: critic.worth(withChanges(position, { board: liftShip(position.board, from) })),
    }))
    .sort((one, other) => other.worth - one.worth);
  for (const move of moves.filter(({ from }) => from === spare?.from)) {
    options.push(optionOf(moveShip(position, move.from, move.to), [move]));
  }
}

/** Knights and ships have many places to go, so they are tried only at the start of a plan. */
export function plannerFor(critic: Critic): Planner {
  function options(position: Position, isFirst: boolean): Option[] {
    const debt = debtOf(position);
    if (debt) {
      return answersTo(position, debt, position.seat);
    }
    const economy = byId(holdingsOf(position.board, position.players.length), position.seat);
    const found = [
      purchaseIn(position, economy, critic),
      isFirst ? knightIn(position, critic) : undefined,
    ].filter((option) => option !== undefined);
    addBuilds(found, position, economy);
    addCardPlays(found, position);
    addSheddings(found, position, economy);
    if (isFirst) {
      addSailings(found, position, critic);
    }
    return found;
  }
  return { worth: critic.worth, options };
}
