import type { Game, GameTypes } from './game';

/** The refusals that are the same in every game. */
export type CommonRefusal =
  | { readonly code: 'malformed'; readonly issues: readonly string[] }
  | { readonly code: 'noSuchSeat'; readonly seat: number }
  | { readonly code: 'notYourTurn' | 'botsSeat'; readonly name: string }
  | { readonly code: 'notNow'; readonly type: string }
  /** A room's own refusal, which has been put into words. */
  | { readonly code: 'room'; readonly text: string }
  | { readonly code: 'notYourSeat' | 'readOnly' | 'broken' };

export type Refusal<Types extends GameTypes = GameTypes> = CommonRefusal | Types['refusal'];

export interface Refused<Types extends GameTypes = GameTypes> {
  readonly accepted: false;
  readonly refusal: Refusal<Types>;
}

export type Verdict<Types extends GameTypes = GameTypes> =
  { readonly accepted: true } | Refused<Types>;

export function refuse<Types extends GameTypes>(refusal: Refusal<Types>): Refused<Types> {
  return { accepted: false, refusal };
}

/** Why the view's seat cannot make a move. The gate asks this, and so may a screen, beforehand. */
export function refusalOf<Types extends GameTypes>(
  game: Game<Types>,
  view: Types['view'],
  move: Types['move'],
): Refusal<Types> | undefined {
  const { seat, seats, toMove } = view;
  const [awaited] = toMove;
  if (awaited !== undefined && (seat === null || !toMove.includes(seat))) {
    const name = seats[awaited]?.name ?? '';
    return (
      game.whyOutOfTurn?.(view, move) ??
      (toMove.length === 1 ? { code: 'notYourTurn', name } : { code: 'notYourSeat' })
    );
  }
  return game.whyRefused(view, move);
}

const COMMON_CODES: Record<CommonRefusal['code'], true> = {
  malformed: true,
  noSuchSeat: true,
  notYourTurn: true,
  botsSeat: true,
  notNow: true,
  room: true,
  notYourSeat: true,
  readOnly: true,
  broken: true,
};

function isCommon(refusal: Refusal): refusal is CommonRefusal {
  return Object.hasOwn(COMMON_CODES, refusal.code);
}

export const READ_ONLY = 'This is the past, which cannot be changed.';

export function refusalText<Types extends GameTypes>(
  game: Game<Types>,
  refusal: Refusal<Types>,
): string {
  if (!isCommon(refusal)) {
    return game.describeRefusal(refusal);
  }
  switch (refusal.code) {
    case 'malformed':
      return `That is not a move in this game (${refusal.issues.join('; ')}).`;
    case 'noSuchSeat':
      return `There is no seat ${refusal.seat}.`;
    case 'notYourTurn':
      return refusal.name === 'You' ? 'You are to move.' : `Waiting for ${refusal.name} to move.`;
    case 'botsSeat':
      return `${refusal.name} is a bot, and makes its own moves.`;
    case 'notYourSeat':
      return 'That move is not yours to make.';
    case 'notNow':
      return `${refusal.type} is not possible now.`;
    case 'room':
      return refusal.text;
    case 'readOnly':
      return READ_ONLY;
    case 'broken':
      return 'The game has stopped.';
  }
}
