/* The status line of a game: whose turn it is, and what to do. */
import { byId, isWaitingForOthers, playerAt } from '../../../machines/islands';
import type { PlayView, Question } from '../../../machines/islands';
import { capitalised, counted, listText } from '../../../machines/kit';
import { isPassedRound } from '../../../machines/shell';
import { askedOf, othersAwaited, viewerIn } from '../play/connect';
import { CARD_MOVES } from '../play/cost-cards';
import type { Selection } from '../play/spots';
import { eventText } from './event-text';

const WAITING: Record<Question, string> = {
  openingSettlement: 'Choosing where to settle…',
  openingLink: 'Choosing a way out…',
  roll: 'About to roll…',
  action: 'Trading and building…',
  freeLink: 'Placing free pieces…',
  harbour: 'Placing a harbour…',
  pick: 'Picking from the bank…',
  discard: 'Discarding…',
  villain: 'Choosing where to strike…',
  victim: 'Choosing whom to rob…',
  reply: 'Weighing the offer…',
  counterReply: 'Weighing the answers…',
};

const canPlayCard = ({ moves }: PlayView): boolean =>
  Object.values(CARD_MOVES).some((card) => moves.some(({ type }) => type === card.type));

function actionsText(view: PlayView): string {
  const canBuild = view.moves.some(({ type }) => type === 'BUILD');
  const canBuyCard = view.moves.some(({ type }) => type === 'BUY_CARD');
  const cardVerbs = [canBuyCard && 'buy', canPlayCard(view) && 'play'].filter(Boolean).join(' or ');
  const trade = view.position.turn.pairedWith === null ? 'trade' : 'use the bank';
  const actions = [canBuild && 'build on a lit spot', cardVerbs && `${cardVerbs} a card`, trade];
  return capitalised(`${actions.filter(Boolean).join(', ')}, or end your turn.`);
}

function taskOf(view: PlayView, question: Question): string {
  const { position } = view;
  const { hasShips } = position.board;
  const { picks, discards } = playerAt(position, viewerIn(view));
  const orShip = hasShips ? ' For a ship on a coast, take Ship first.' : '';
  const tasks: Record<Question, string> = {
    openingSettlement: 'Place a settlement on a lit corner.',
    openingLink: `Place a road beside it.${orShip}`,
    roll: `Roll the dice.${canPlayCard(view) ? ' You may play a card first.' : ''}`,
    action: actionsText(view),
    freeLink: `Place ${counted(position.turn.freeLinks, 'free piece')}.${orShip}`,
    harbour: 'Place your new harbour on a lit coast.',
    pick: `Pick ${counted(picks, 'card')} from the bank.`,
    discard: `Discard ${counted(discards, 'card')}.`,
    villain: hasShips
      ? 'Move the robber on land, or the pirate at sea.'
      : 'Move the robber to a lit hex.',
    victim: 'Choose whom to rob.',
    reply: 'Answer the offer.',
    counterReply: view.offer?.bids.length
      ? 'Take an answer, or withdraw the offer.'
      : 'Your offer is on the table.',
  };
  return tasks[question];
}

export function headline(view: PlayView, isInRoom = false): string {
  const { seats, seat, turn, winner } = view;
  const { name } = byId(seats, winner ?? turn);
  if (winner !== null) {
    return `${name} won`;
  }
  const kind = view.position.turn.pairedWith === null ? 'turn' : 'paired turn';
  return seat === turn && (isInRoom || !isPassedRound(view) || name === 'You')
    ? `Your ${kind}`
    : `${name}’s ${kind}`;
}

function namesOf({ seats }: PlayView, named: readonly number[]): string {
  return listText(named.map((seat) => byId(seats, seat).name));
}

/** The headline names whose turn it is, who may not be the one to answer. */
function addressTo(view: PlayView, named: readonly number[]): string {
  return named.every((seat) => seat === view.turn) ? '' : `${namesOf(view, named)}: `;
}

/** What follows the viewer's own task, while others have one too. */
export function alsoAwaited(view: PlayView): string {
  const others = askedOf(view) ? othersAwaited(view) : [];
  const opening = isWaitingForOthers(view) ? 'Waiting' : 'Also waiting';
  return others.length > 0 ? ` ${opening} for ${namesOf(view, others)}.` : '';
}

export function instruction(view: PlayView, selection: Selection): string {
  const { question, seats, standings, phase, position, log } = view;
  if (selection?.kind === 'moveShip') {
    return selection.from === null ? 'Lift a ringed ship.' : 'Pick a lit edge for the ship.';
  }
  const asked = askedOf(view);
  if (asked) {
    const task = selection ? `Pick a lit spot for the ${selection.kind}.` : taskOf(view, asked);
    return isPassedRound(view) ? `${addressTo(view, [viewerIn(view)])}${task}` : task;
  }
  if (question) {
    return `${addressTo(view, othersAwaited(view))}${WAITING[question]}`;
  }
  if (phase === 'won') {
    return 'See the results, or start a new game.';
  }
  if (phase === 'rolling') {
    return 'Rolling…';
  }
  const last = log.at(-1);
  return last ? eventText(last, { seats, standings, tiles: position.board.tiles }) : '';
}
