/* Reasons for the moves that concern cards and rivals, from what one seat can see. */
import { counted, listText } from '../../kit';
import { earningsOf } from '../bots/economy';
import { unseenDevelopments } from '../bots/guess';
import { byId } from '../rules/board/geometry';
import { placesFor } from '../rules/board/placement';
import type { BotView } from '../rules/bot-view';
import { canPay, COSTS, countCards, plus, shortfall, without } from '../rules/cards';
import { cardsText } from '../rules/cards-text';
import type { Terms } from '../rules/events';
import { SMALLEST_ARMY } from '../rules/points';
import { colourOf, playerAt } from '../rules/position';
import { playKnight } from '../rules/turn/developments';
import { rivalsAt } from '../rules/turn/robbery';
import type { Villain } from '../rules/turn/robbery';

export interface HintRequest {
  readonly view: BotView;
  /** By seat. */
  readonly names: readonly string[];
}

type Goal = keyof typeof COSTS;

const nameOf = (goal: Goal): string => (goal === 'development' ? 'development card' : goal);

/** What the seat could buy if it had the cards, the best first. */
function goalsOf({ position, seat, deckSize }: BotView): Goal[] {
  return (['city', 'settlement', 'development', 'road', 'ship'] as const).filter((goal) =>
    goal === 'development'
      ? deckSize > 0
      : placesFor(position.board, colourOf(seat), goal).length > 0,
  );
}

/** The cards that the robber keeps from a seat, for every 36 rolls, if it stands on a hex. */
function pipsStopped(
  { position: { board } }: BotView,
  seat: number,
  robber: number | null,
): number {
  const pips = (share: number): number =>
    byId(earningsOf({ ...board, robber }, colourOf(seat), share).pipsBySeat, seat);
  return pips(1) - pips(0);
}

export function reasonForRaid({ view, names }: HintRequest, villain: Villain, hex: number): string {
  const rivals = rivalsAt(view.position, villain, hex);
  const who = listText(rivals.map((rival) => byId(names, rival)));
  if (rivals.length === 0) {
    return 'It harms nobody there.';
  }
  const stopped = rivals.reduce((sum, rival) => sum + pipsStopped(view, rival, hex), 0);
  if (villain === 'pirate') {
    return 'It holds those ships up, and lets you rob their owner.';
  }
  return stopped > 0
    ? `It costs ${who} about ${counted(stopped, 'card')} in every 36 rolls.`
    : `It lets you rob ${who}.`;
}

export function reasonToRob({ view, names }: HintRequest, victim: number): string {
  const { points, cards } = byId(view.standings, victim);
  const { seen } = playerAt(view.position, victim);
  const known = countCards(seen) > 0 ? `, and has been seen to get ${cardsText(seen)}` : '';
  return `${byId(names, victim)} has ${counted(points, 'point')} and ${counted(cards, 'card')}${known}.`;
}

export function reasonToRoll({ position }: BotView): string {
  return playerAt(position).developments.some((card) => card !== 'point')
    ? 'You can still play a card once you have seen the roll.'
    : 'Nothing is worth doing before the roll.';
}

export function reasonToBuy({ position, seat }: BotView): string {
  const unseen = unseenDevelopments(position, seat);
  const countOf = (card: string): number => unseen.filter((each) => each === card).length;
  return `The ${counted(unseen.length, 'card')} that you have not seen include ${counted(countOf('point'), 'point')} and ${counted(countOf('knight'), 'knight')}.`;
}

export function reasonToPlayKnight(view: BotView): string {
  const { position, seat } = view;
  if (playKnight(position).armyHolder !== position.armyHolder) {
    return 'It takes the largest army, worth 2 points.';
  }
  const stopped = pipsStopped(view, seat, position.board.robber);
  if (stopped > 0) {
    return `The robber is costing you about ${counted(stopped, 'card')} in every 36 rolls.`;
  }
  const toHold = Math.max(SMALLEST_ARMY, ...position.players.map(({ knights }) => knights + 1));
  return position.armyHolder === seat
    ? 'It moves the robber, and keeps your army ahead.'
    : `It moves the robber, and leaves you ${counted(toHold - playerAt(position).knights - 1, 'knight')} short of the largest army.`;
}

/** The terms are from the seat's own side. */
export function reasonToTrade(view: BotView, { give, take }: Terms): string {
  const { hand } = playerAt(view.position, view.seat);
  const after = plus(without(hand, give), take);
  const nearer = goalsOf(view).filter(
    (each) => shortfall(after, COSTS[each]) < shortfall(hand, COSTS[each]),
  );
  const goal = nearer.find((each) => canPay(after, COSTS[each])) ?? nearer[0];
  if (goal) {
    return canPay(after, COSTS[goal])
      ? `You could then pay for a ${nameOf(goal)}.`
      : `You would then lack only ${cardsText(without(COSTS[goal], after))} for a ${nameOf(goal)}.`;
  }
  return countCards(after) < countCards(hand) && countCards(hand) > view.position.house.discardLimit
    ? 'A smaller hand loses less to a seven.'
    : `You would get ${cardsText(take)} for ${cardsText(give)}.`;
}

export function reasonToEndTurn(view: BotView): string {
  const { hand } = playerAt(view.position);
  const held = countCards(hand);
  if (held === 0) {
    return 'You have no cards to spend.';
  }
  const risk =
    held > view.position.house.discardLimit
      ? `, though a seven would take half of your ${held} cards`
      : '';
  const [nearest] = goalsOf(view)
    .filter((goal) => goal !== 'road' && goal !== 'ship' && !canPay(hand, COSTS[goal]))
    .sort((one, other) => shortfall(hand, COSTS[one]) - shortfall(hand, COSTS[other]));
  return nearest
    ? `You lack ${cardsText(without(COSTS[nearest], hand))} for a ${nameOf(nearest)}${risk}.`
    : `Your cards are best saved for a later turn${risk}.`;
}
