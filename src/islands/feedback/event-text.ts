import { byId, cardsText, giftName, termsText } from '../../../machines/islands';
import type { Board, Development, GameEvent, PlayView } from '../../../machines/islands';
import { counted, listText } from '../../../machines/kit';
import { tileName } from './names';

export const DEVELOPMENT_NAMES: Record<Development, string> = {
  knight: 'Knight',
  point: 'Victory point',
  roadBuilding: 'Road Building',
  yearOfPlenty: 'Year of Plenty',
  monopoly: 'Monopoly',
};

/** What the words for an event draw on: names, where the robber went, and the final points. */
export interface EventFacts extends Pick<PlayView, 'seats' | 'standings'> {
  readonly tiles: Board['tiles'];
}

const AWARD_NAMES = { route: 'the longest route', army: 'the largest army' };

function winText(winner: number, { seats, standings }: EventFacts): string {
  const others = seats.flatMap(({ name }, seat) =>
    seat === winner ? [] : `${name} had ${byId(standings, seat).points}`,
  );
  return `won the game with ${byId(standings, winner).points} points. ${listText(others)}`;
}

/** In the past tense, which reads as well after "You" as after a name. */
function predicateOf(event: GameEvent, facts: EventFacts): string {
  const nameOf = (seat: number): string => byId(facts.seats, seat).name;
  switch (event.type) {
    case 'turnBegan':
      return event.isPaired ? 'began a paired turn' : 'began a turn';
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
      const tile = facts.tiles[event.hex];
      return `moved the robber${tile ? ` to ${tileName(tile)}` : ''}`;
    }
    case 'pirateMoved':
      return 'moved the pirate';
    case 'pirateLeft':
      return 'sent the pirate to the frame';
    case 'bonusEarned':
      return `earned ${counted(event.points, 'more point')} for settling new land`;
    case 'giftTaken':
      return `took a gift of ${giftName(event.gift)}${event.secret ? `: ${DEVELOPMENT_NAMES[event.secret]}` : ''}`;
    case 'harbourPlaced':
      return `placed ${giftName(event.harbour)}`;
    case 'stole':
      return `stole ${event.secret ? `1 ${event.secret}` : 'a card'} from ${nameOf(event.from)}`;
    case 'tradedWithBank':
      return `gave the bank ${cardsText(event.give)} for ${cardsText(event.take)}`;
    case 'offered':
      return `offered ${termsText(event)}`;
    case 'countered':
      return `countered with ${cardsText(event.give)} for ${cardsText(event.take)}`;
    case 'traded':
      return `gave ${nameOf(event.partner)} ${cardsText(event.give)} for ${cardsText(event.take)}`;
    case 'accepted':
      return event.type;
    case 'declined':
      return event.forTurn ? 'declined for the rest of the turn' : 'declined';
    case 'withdrew':
      return 'withdrew the offer';
    case 'awarded':
      return `took ${AWARD_NAMES[event.award]}`;
    case 'lostAward':
      return `lost ${AWARD_NAMES[event.award]}`;
    case 'stalled':
      return 'led when the game came to a standstill';
    case 'endedEarly':
      return 'led when the host ended the game';
    case 'won':
      return winText(event.seat, facts);
  }
}

export function eventText(event: GameEvent, facts: EventFacts): string {
  return `${byId(facts.seats, event.seat).name} ${predicateOf(event, facts)}.`;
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
