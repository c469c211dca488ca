import { byId, cardsText, playerAt } from '../../../machines/islands';
import type { GameEvent, Development, Question, Seat } from '../../../machines/islands';
import { counted } from '../../../machines/kit';
import { capitalised, tileName } from '../names';
import type { Sight } from './connect';
import type { Grip } from './spots';

export const DEVELOPMENT_NAMES: Record<Development, string> = {
  knight: 'Knight',
  point: 'Victory point',
  roadBuilding: 'Road Building',
  yearOfPlenty: 'Year of Plenty',
  monopoly: 'Monopoly',
};

export type Tiles = Sight['scene']['tiles'];

const AWARD_NAMES = { route: 'the longest route', army: 'the largest army' };

/** In the past tense, which reads as well after "You" as after a name. */
function predicateOf(event: GameEvent, nameOf: (seat: number) => string, tiles: Tiles): string {
  switch (event.type) {
    case 'turnBegan':
      return 'began a turn';
    case 'rolled':
      return `rolled ${event.total}`;
    case 'received':
      return `${event.why === 'pick' ? 'picked' : 'got'} ${cardsText(event.cards)}`;
    case 'bankShort':
      // The seat is the roller's, who may not be one of those who were owed.
      return `rolled more ${event.resource} than the bank could pay`;
    case 'discarded':
      return `discarded 1 ${event.resource}`;
    case 'built':
      return `built a ${event.kind}`;
    case 'shipMoved':
      return 'moved a ship';
    case 'discovered':
      return `found ${tileName(event.tile)} in the fog`;
    case 'bought':
      return `bought a development card${event.secret ? `: ${DEVELOPMENT_NAMES[event.secret]}` : ''}`;
    case 'played':
      return `played ${DEVELOPMENT_NAMES[event.card]}`;
    case 'monopolised':
      return `took ${event.taken.reduce((sum, count) => sum + count, 0)} ${event.resource} from the others`;
    case 'robberMoved': {
      const tile = tiles[event.hex];
      return `moved the robber${tile ? ` to ${tileName(tile)}` : ''}`;
    }
    case 'pirateMoved':
      return 'moved the pirate';
    case 'stole':
      return `stole ${event.secret ? `1 ${event.secret}` : 'a card'} from ${nameOf(event.from)}`;
    case 'tradedWithBank':
      return `gave the bank ${cardsText(event.give)} for ${cardsText(event.take)}`;
    case 'offered':
      return `offered ${cardsText(event.give)} for ${cardsText(event.take)}`;
    case 'countered':
      return `countered with ${cardsText(event.give)} for ${cardsText(event.take)}`;
    case 'traded':
      return `gave ${nameOf(event.partner)} ${cardsText(event.give)} for ${cardsText(event.take)}`;
    case 'declined':
      return 'declined';
    case 'awarded':
      return `took ${AWARD_NAMES[event.award]}`;
    case 'lostAward':
      return `lost ${AWARD_NAMES[event.award]}`;
    case 'won':
      return 'won the game';
  }
}

export function deedText(event: GameEvent, seats: readonly Seat[], tiles: Tiles = []): string {
  const nameOf = (seat: number): string => byId(seats, seat).name;
  return `${nameOf(event.seat)} ${predicateOf(event, nameOf, tiles)}.`;
}

export function causeOfPick(log: readonly GameEvent[]): string {
  const cause = log.findLast(({ type }) => ['played', 'rolled', 'discovered'].includes(type));
  switch (cause?.type) {
    case 'played':
      return 'Year of Plenty gives you any two cards.';
    case 'discovered':
      return 'Your find in the fog pays a card of your choice.';
    default:
      return 'Your gold field pays in cards of your choice.';
  }
}

const WAITING: Record<Question, string> = {
  openingSettlement: 'Choosing where to settle…',
  openingLink: 'Choosing a way out…',
  roll: 'About to roll…',
  action: 'Trading and building…',
  freeLink: 'Placing free pieces…',
  pick: 'Picking from the bank…',
  discard: 'Discarding…',
  villain: 'Choosing where to strike…',
  victim: 'Choosing whom to rob…',
  reply: 'Weighing the offer…',
  counterReply: 'Weighing the counter-offer…',
};

/** What a player could do now, besides trading and ending the turn. */
export interface Options {
  readonly canBuild: boolean;
  readonly canBuyCard: boolean;
  readonly canPlayCard: boolean;
}

function actionsText({ canBuild, canBuyCard, canPlayCard }: Options): string {
  const cardVerbs = [canBuyCard && 'buy', canPlayCard && 'play'].filter(Boolean).join(' or ');
  const actions = [canBuild && 'build on a lit spot', cardVerbs && `${cardVerbs} a card`, 'trade'];
  return capitalised(`${actions.filter(Boolean).join(', ')}, or end your turn.`);
}

function taskOf({ position, mover }: Sight, question: Question, options: Options): string {
  const { hasShips } = position.board;
  const { picks, discards } = playerAt(position, mover);
  const orShip = hasShips ? ' For a ship on a coast, take Ship first.' : '';
  const tasks: Record<Question, string> = {
    openingSettlement: 'Place a settlement on a lit corner.',
    openingLink: `Place a road beside it.${orShip}`,
    roll: `Roll the dice.${options.canPlayCard ? ' You may play a card first.' : ''}`,
    action: actionsText(options),
    freeLink: `Place ${counted(position.turn.freeLinks, 'free piece')}.${orShip}`,
    pick: `Pick ${counted(picks, 'card')} from the bank.`,
    discard: `Discard ${counted(discards, 'card')}.`,
    villain: hasShips
      ? 'Move the robber on land, or the pirate at sea.'
      : 'Move the robber to a lit hex.',
    victim: 'Choose whom to rob.',
    reply: 'Answer the offer.',
    counterReply: 'Answer the counter-offer.',
  };
  return tasks[question];
}

export function headline({ seats, position, seat, isShared, winner }: Sight): string {
  const { name } = byId(seats, winner ?? position.seat);
  if (winner !== null) {
    return `${name} won`;
  }
  return seat === position.seat && (!isShared || name === 'You') ? 'Your turn' : `${name}’s turn`;
}

export function instruction(sight: Sight, grip: Grip, options: Options): string {
  const { asked, question, mover, seats, position, log } = sight;
  if (grip?.kind === 'moveShip') {
    return grip.from === undefined ? 'Lift a ringed ship.' : 'Pick a lit edge for the ship.';
  }
  // The headline names whose turn it is, who may not be the one to answer.
  const moverNamed = mover === position.seat ? '' : `${byId(seats, mover).name}: `;
  if (asked) {
    const task = grip ? `Pick a lit spot for the ${grip.kind}.` : taskOf(sight, asked, options);
    return sight.isShared ? `${moverNamed}${task}` : task;
  }
  if (sight.awaited !== null) {
    return 'Pass the device.';
  }
  if (question) {
    return `${moverNamed}${WAITING[question]}`;
  }
  if (sight.winner !== null) {
    return 'See the results, or start a new game.';
  }
  if (sight.isRolling) {
    return 'Rolling…';
  }
  const last = log.at(-1);
  return last ? deedText(last, seats) : '';
}
