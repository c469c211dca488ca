/*
 * Luck is what chance did to each seat's chance of winning, beyond what it does on average. Every
 * way that a roll, a draw or a steal could have gone is weighed, so on average it comes to nothing.
 */
import { criticFor } from '../bots/expert/evaluator';
import type { Evaluator } from '../bots/expert/evaluator';
import { raidsIn } from '../bots/expert/raids';
import { bestDiscard } from '../bots/policy';
import { byId } from '../rules/board/geometry';
import { cardsOf, minus, plus } from '../rules/cards';
import { EVERY_THROW, totalOf } from '../rules/dice';
import type { GameEvent } from '../rules/events';
import { playerAt, withPlayer } from '../rules/position';
import type { Position } from '../rules/position';
import { produce } from '../rules/turn/income';
import { demandDiscards, discard, lootOf, moveVillain, steal } from '../rules/turn/robbery';
import { RESOURCES } from '../rules/vocabulary';

/** By seat, what one outcome did beyond the average of all the equally likely ones. */
function luckAmong<Outcome>(
  outcomes: readonly Outcome[],
  actual: Outcome,
  chancesAfter: (outcome: Outcome) => readonly number[],
): number[] {
  const known = new Map([...new Set(outcomes)].map((each) => [each, chancesAfter(each)]));
  return chancesAfter(actual).map(
    (chance, seat) =>
      chance -
      outcomes.reduce((sum, each) => sum + (known.get(each)?.[seat] ?? 0), 0) / outcomes.length,
  );
}

/** Everybody discards well, and the robber goes to its best place. */
function chancesAfterSeven(rolled: Position, evaluate: Evaluator): number[] {
  let position = demandDiscards(rolled);
  position.players.forEach((_, seat) => {
    for (const move of bestDiscard(position, criticFor(evaluate, seat), RESOURCES)?.moves ?? []) {
      position = move.type === 'DISCARD' ? discard(position, seat, move.resource) : position;
    }
  });
  const [raid] = raidsIn(position, criticFor(evaluate, position.seat));
  const raided = raid ? moveVillain(position, raid.villain, raid.move.hex) : position;
  const [victim] = raided.turn.victims;
  const [card] = victim === undefined ? [] : lootOf(raided, victim);
  return evaluate(victim !== undefined && card ? steal(raided, victim, card) : raided, 'all');
}

export function luckOfRoll(before: Position, total: number, evaluate: Evaluator): number[] {
  const { deck, calmRolls } = before.cup;
  const totals = (deck ?? EVERY_THROW).map(totalOf).filter((each) => each !== 7 || calmRolls === 0);
  return luckAmong(totals, total, (each) =>
    each === 7 ? chancesAfterSeven(before, evaluate) : evaluate(produce(before, each), 'all'),
  );
}

/** Of a development card that was bought, or a card that was stolen. */
export function luckOfDraw(
  before: Position,
  after: Position,
  event: GameEvent,
  evaluate: Evaluator,
): number[] | undefined {
  const { developments, hand } = playerAt(after, event.seat);
  if (event.type === 'bought' && event.secret) {
    return luckAmong(before.deck, event.secret, (card) =>
      evaluate(withPlayer(after, event.seat, { developments: developments.with(-1, card) }), 'all'),
    );
  }
  if (event.type === 'stole' && event.secret) {
    const taken = cardsOf(event.secret);
    return luckAmong(lootOf(before, event.from), event.secret, (card) => {
      const thief = withPlayer(after, event.seat, {
        hand: plus(minus(hand, taken), cardsOf(card)),
      });
      const left = minus(byId(before.players, event.from).hand, cardsOf(card));
      return evaluate(withPlayer(thief, event.from, { hand: left }), 'all');
    });
  }
  return undefined;
}
