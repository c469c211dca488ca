/* What a newcomer is told, and when. */
import { countCards, playerAt, rulesText } from '../../../../machines/islands';
import type { PlayMove, PlayView } from '../../../../machines/islands';
import { askedOf, viewerIn } from '../connect';

export interface Tip {
  /** The name by which a device remembers it. */
  readonly topic: string;
  readonly title: string;
  readonly text: string;
}

interface Lesson extends Tip {
  readonly isDue: (view: PlayView) => boolean;
}

const may = ({ moves }: PlayView, type: PlayMove['type']): boolean =>
  moves.some((move) => move.type === type);
const isActing = (view: PlayView): boolean => askedOf(view) === 'action';
const cardsHeld = (view: PlayView): number =>
  countCards(playerAt(view.position, viewerIn(view)).hand);
const maySail = ({ moves }: PlayView): boolean =>
  moves.some((move) => move.type === 'BUILD' && move.kind === 'ship');

function lessonsFor({ position: { house, board } }: PlayView): Lesson[] {
  return [
    {
      topic: 'opening',
      title: 'Settling',
      text: `A corner earns from the hexes round it, and numbers near 7 come up most. ${house.targetScore} points win.`,
      isDue: (view) => askedOf(view) === 'openingSettlement',
    },
    {
      topic: 'way out',
      title: 'Growing',
      text: `A later settlement needs your own ${board.hasShips ? 'road or ship' : 'road'}, and no building on the next corner. Head for open land.`,
      isDue: (view) => askedOf(view) === 'openingLink',
    },
    {
      topic: 'roll',
      title: 'Income',
      text: 'Hexes with the number rolled pay everyone beside them: 1 card a settlement, 2 a city.',
      isDue: (view) => askedOf(view) === 'roll',
    },
    {
      topic: 'seven',
      title: 'The robber',
      text: `It stops a hex from paying, and you steal from a player there. A 7 also halves any hand over ${house.discardLimit}.`,
      isDue: (view) => askedOf(view) === 'villain',
    },
    {
      topic: 'paired turn',
      title: 'A paired turn',
      text: 'You act without rolling. You may build, play a card and trade with the bank, but not with players.',
      isDue: (view) => isActing(view) && view.position.turn.pairedWith !== null,
    },
    {
      topic: 'building',
      title: 'Building',
      text: 'The bright cost cards are what you can afford. A settlement is worth 1 point, and a city 2.',
      isDue: (view) => isActing(view) && may(view, 'BUILD'),
    },
    {
      topic: 'ships',
      title: 'Ships',
      text: 'They are roads on the sea. Once a turn, you may move an older one from the open end of its line.',
      isDue: (view) => isActing(view) && maySail(view),
    },
    {
      topic: 'fog',
      title: 'Fog',
      text: 'A road or ship that reaches a cloud lifts it. If there is land under it, you get a card.',
      isDue: (view) => isActing(view) && maySail(view) && board.tiles.includes(null),
    },
    {
      topic: 'cards',
      title: 'Development cards',
      text: 'Each is a knight, a point or a windfall. You may play one a turn, but not one just bought.',
      isDue: (view) => isActing(view) && may(view, 'BUY_CARD'),
    },
    {
      topic: 'trading',
      title: 'Trading',
      text: 'Short of something? Press a card in your hand to offer it. The bank takes 4 alike for 1, and harbours fewer.',
      isDue: (view) => isActing(view) && cardsHeld(view) > 0,
    },
    {
      topic: 'large hand',
      title: 'A large hand',
      text: `With more than ${house.discardLimit} cards, you lose half when anyone rolls a 7. Spend some if you can.`,
      isDue: (view) => isActing(view) && cardsHeld(view) > house.discardLimit,
    },
  ];
}

/** The tips that fit the viewer's task. A scenario's own rules come while settling, or else before a roll. */
export function tipsFor(view: PlayView): Tip[] {
  const hasTime = askedOf(view) === 'openingSettlement' || askedOf(view) === 'roll';
  const special = hasTime ? rulesText(view.position.board, view.seats.length) : [];
  return [
    ...lessonsFor(view).filter(({ isDue }) => isDue(view)),
    ...special.map(({ title, text }) => ({ topic: `rule: ${title}`, title, text })),
  ];
}
