import { hasPlaceForLink } from './building';
import { cardsOf, COSTS } from '../cards';
import type { Development } from '../cards';
import { byId } from '../board/geometry';
import { grantPicks } from './income';
import { holderOf, SMALLEST_ARMY } from '../points';
import { handOver, payBank, playerAt, withChanges, withPlayer, withTurn } from '../position';
import type { Position } from '../position';
import type { BrokenRule } from '../refusal';
import type { Resource } from '../vocabulary';

export function buyDevelopment(position: Position): Position {
  const { seat, deck, turn } = position;
  const paid = payBank(withChanges(position, { deck: deck.slice(1) }), seat, COSTS.development);
  const developments = [...playerAt(position).developments, byId(deck, 0)];
  return withTurn(withPlayer(paid, seat, { developments }), { cardsBought: turn.cardsBought + 1 });
}

export function whyNotPlayed(position: Position, card: Development): BrokenRule | undefined {
  const { developments } = playerAt(position);
  const place = developments.indexOf(card);
  if (place === -1) {
    return 'cardNotHeld';
  }
  if (position.turn.hasPlayedCard) {
    return 'cardAlreadyPlayed';
  }
  if (place >= developments.length - position.turn.cardsBought) {
    return 'cardIsNew';
  }
  return card === 'roadBuilding' && !hasPlaceForLink(position) ? 'noPlaceForLink' : undefined;
}

function spend(position: Position, card: Development): Position {
  const held = playerAt(position).developments;
  const developments = held.toSpliced(held.indexOf(card), 1);
  const shown = withChanges(position, { spent: [...position.spent, card] });
  return withTurn(withPlayer(shown, position.seat, { developments }), { hasPlayedCard: true });
}

export function playKnight(position: Position): Position {
  const played = withPlayer(spend(position, 'knight'), position.seat, {
    knights: playerAt(position).knights + 1,
  });
  const armies = played.players.map(({ knights }) => knights);
  return withChanges(played, { armyHolder: holderOf(armies, position.armyHolder, SMALLEST_ARMY) });
}

export function playRoadBuilding(position: Position): Position {
  return withTurn(spend(position, 'roadBuilding'), { freeLinks: 2 });
}

export function playYearOfPlenty(position: Position): Position {
  return grantPicks(spend(position, 'yearOfPlenty'), position.seat, 2);
}

export function playMonopoly(position: Position, resource: Resource): Position {
  return position.players.reduce(
    (taking, { hand }, rival) =>
      handOver(taking, rival, position.seat, cardsOf(resource, hand[resource])),
    spend(position, 'monopoly'),
  );
}
