/* Fills in what a view leaves out, at random, so that it agrees with all that has been public. */
import type { Random } from '../../kit';
import { changeBoard, TOKENS } from '../rules/board/board';
import {
  cardsOf,
  countCards,
  DEVELOPMENTS,
  fullBank,
  fullDeck,
  minus,
  plus,
  spread,
} from '../rules/cards';
import type { Cards, Development } from '../rules/cards';
import { fogHexes } from '../rules/board/discovery';
import { byId } from '../rules/board/geometry';
import { playerAt, withChanges, withPlayer } from '../rules/position';
import type { Position } from '../rules/position';
import { giftCardsOn } from '../rules/special/gifts';
import { RESOURCES } from '../rules/vocabulary';
import type { Terrain } from '../rules/vocabulary';
import type { BotView } from '../rules/bot-view';

/** A bot is not told what a scenario's fog holds, and supposes this. */
const USUAL_FOG: readonly Terrain[] = [
  ...RESOURCES,
  ...RESOURCES,
  'gold',
  'gold',
  'sea',
  'sea',
  'desert',
];

/** The development cards that a seat has not seen: the deck, the gifts, and those that the others hold. */
export function unseenDevelopments(position: Position, seat: number): Development[] {
  const seen = [...position.spent, ...playerAt(position, seat).developments];
  const deck = fullDeck(position.players.length);
  return DEVELOPMENTS.flatMap((card) => {
    const left = deck[card] - seen.filter((other) => other === card).length;
    return Array<Development>(Math.max(0, left)).fill(card);
  });
}

/** The cards that are neither in the bank nor known to be in any hand. */
function uncountedCards({ position, seat }: BotView): Cards {
  return position.players.reduce(
    (left, { hand, seen }, other) => minus(left, other === seat ? hand : seen),
    minus(fullBank(position.players.length), position.bank),
  );
}

export function guessPosition(view: BotView, random: Random): Position {
  const { position, seat, standings } = view;
  const cards = random.shuffle(spread(uncountedCards(view)));
  const developments = random.shuffle(unseenDevelopments(position, seat));
  const fog = fogHexes(position.board);
  let guess = withChanges(position, {
    board: changeBoard(position.board, {
      fogTerrains: fog.map(() => random.pick(USUAL_FOG)),
      fogTokens: fog.map(() => random.pick(TOKENS)),
    }),
    deck: developments.splice(0, view.deckSize),
    giftCards: developments.splice(0, giftCardsOn(position.board)),
  });
  position.players.forEach(({ seen }, rival) => {
    if (rival !== seat) {
      const standing = byId(standings, rival);
      const drawn = cards.splice(0, standing.cards - countCards(seen));
      guess = withPlayer(guess, rival, {
        hand: drawn.reduce((hand, resource) => plus(hand, cardsOf(resource)), seen),
        developments: developments.splice(0, standing.developments),
      });
    }
  });
  return guess;
}
