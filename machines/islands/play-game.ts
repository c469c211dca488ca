import { actorsIn, hasTag } from '../kit';
import type { ActorSnapshot, RecordedMove, Sender } from '../kit';
import type { Deed } from './rules/deeds';
import { byId } from './rules/geometry';
import { legalMovesFor } from './rules/legal-moves';
import { whyIllegal } from './rules/legality';
import { MOST_OFFERS_BY_A_BOT, moverOf, QUESTIONS } from './rules/play';
import type { Play, Question } from './rules/play';
import type { PlayMove } from './rules/play-moves';
import type { TableMove } from './rules/table-moves';

/** The game as it stands. The innermost running chart has it on loan from the others. */
export function playOf(snapshot: ActorSnapshot): Play {
  const borrower = actorsIn(snapshot).findLast(
    (actor): actor is ActorSnapshot<Play> =>
      actor.chart !== null && 'story' in Object(actor.context),
  );
  if (!borrower) {
    throw new Error('No game is being played.');
  }
  return borrower.context;
}

export function questionIn(snapshot: ActorSnapshot): Question | undefined {
  const tags = actorsIn(snapshot).flatMap((actor) => actor.tags);
  return QUESTIONS.find((question) => tags.includes(question));
}

export function legalInPlay(snapshot: ActorSnapshot): PlayMove[] {
  const question = questionIn(snapshot);
  return question ? legalMovesFor(playOf(snapshot), question) : [];
}

/** These moves show what a hand holds, which only the one person at the screen may know of their own. */
export function areMovesSecretInPlay(snapshot: ActorSnapshot): boolean {
  const question = questionIn(snapshot);
  const play = playOf(snapshot);
  const people = play.seats.filter(({ bot }) => !bot);
  const isOwnHand = people.length === 1 && people[0] === play.seats[moverOf(play, question)];
  return (
    !isOwnHand &&
    ['roll', 'action', 'discard', 'reply', 'counterReply'].some((each) => each === question)
  );
}

export function whyRefusedInPlay(
  snapshot: ActorSnapshot,
  move: PlayMove | TableMove,
  sender: Sender,
): string | undefined {
  if (move.type === 'REVEAL' || move.type === 'PLACE' || move.type === 'REMOVE') {
    return 'That move belongs to Table mode.';
  }
  const question = questionIn(snapshot);
  if (question === undefined) {
    return hasTag(snapshot, 'won') ? 'The game is over.' : 'Wait a moment.';
  }
  const play = playOf(snapshot);
  const { name, bot } = byId(play.seats, moverOf(play, question));
  if (bot && sender === 'player') {
    return `${name} is to move.`;
  }
  if (bot && move.type === 'OFFER' && play.position.turn.offersMade >= MOST_OFFERS_BY_A_BOT) {
    return 'A bot makes at most two offers in a turn.';
  }
  return whyIllegal(play, question, move);
}

const REVERSIBLE_MOVES = [
  'BUILD',
  'MOVE_SHIP',
  'TRADE_BANK',
  'TAKE',
  'DISCARD',
  'MOVE_ROBBER',
  'MOVE_PIRATE',
  'PLAY_ROAD_BUILDING',
  'PLAY_YEAR_OF_PLENTY',
  'PLAY_KNIGHT',
];

const isAward = ({ type }: Deed): boolean => type === 'awarded' || type === 'lostAward';

/** A person's own move in their own turn, which revealed nothing and involved nobody else. */
export function canUndoInPlay(snapshot: ActorSnapshot, { by, move }: RecordedMove): boolean {
  const { seats, position, story } = playOf(snapshot);
  const deed = story.findLast((each) => !isAward(each));
  const hasDiscovered =
    deed?.type === 'discovered' || (deed?.type === 'received' && deed.why === 'discovery');
  return (
    by !== 'bot' &&
    !seats[position.seat]?.bot &&
    REVERSIBLE_MOVES.includes(move.type) &&
    questionIn(snapshot) !== undefined &&
    deed?.seat === position.seat &&
    deed.type !== 'turnBegan' &&
    deed.type !== 'stole' &&
    !hasDiscovered
  );
}
