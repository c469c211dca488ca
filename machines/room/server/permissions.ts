/* Who may come in, who may give which command, and who may move. */
import type { View } from '../../kit';
import { LIMITS } from '../limits';
import type { Command, DeskRequest, MoveRequest, RoomView } from '../protocol';
import type { RoomRefusal } from '../refusals';
import { hostOf, phaseOf } from './room.machine';
import type { RoomSnapshot } from './room.machine';
import { memberOf } from './roster';
import type { Member, Roster } from './roster';

type Code = Exclude<RoomRefusal, { cause: string }>['code'];

/** Why a device that the room does not know cannot join it. */
export function whyNotAdmitted(roster: Roster, key: string, name?: string): Code | undefined {
  if (roster.removedKeys.includes(key)) {
    return 'removed';
  }
  if (!name) {
    return name === undefined ? 'unknownToken' : 'needsName';
  }
  if (roster.isLocked) {
    return 'locked';
  }
  return roster.members.length >= LIMITS.devices ? 'roomFull' : undefined;
}

export interface Setting {
  readonly snapshot: RoomSnapshot;
  readonly seats: Pick<RoomView, 'fewestSeats' | 'mostSeats'>;
  /** The public view of the game that is being played, if one is. */
  readonly game: View | undefined;
  hasSeenAnswers(member: number): boolean;
}

/** What anybody may do to their own place. */
function isOwnBusiness({ snapshot }: Setting, sender: Member, command: Command): boolean {
  switch (command.type) {
    case 'PLACE':
      return command.member === sender.id && phaseOf(snapshot) === 'gathering';
    case 'SET_SCREEN':
      return command.member === sender.id;
    case 'SET_STAND_IN':
      return command.seat === sender.seat;
    default:
      return false;
  }
}

/**
 * A hand passes to somebody new only once all who held it have been removed, so nobody can borrow a
 * seat for a look. One who only stands in for the host cannot pass it on at all.
 */
function maySeeHand(roster: Roster, sender: Member, member: Member, seat: number): boolean {
  if (member.played !== null) {
    return member.played === seat;
  }
  return sender.id === roster.host && roster.members.every(({ played }) => played !== seat);
}

function whyNotSeated(
  { snapshot, game, hasSeenAnswers }: Setting,
  sender: Member,
  member: Member,
  seat: number,
): Code | undefined {
  if (member.isScreen) {
    return 'screenHasNoSeat';
  }
  if (game?.seats[seat]?.bot) {
    return 'builtInBot';
  }
  if (game && hasSeenAnswers(member.id)) {
    return 'sawAnswers';
  }
  return game?.hasHiddenHands && !maySeeHand(snapshot.context, sender, member, seat)
    ? 'wouldSeeHand'
    : undefined;
}

function whyNotSensible(setting: Setting, sender: Member, command: Command): Code | undefined {
  const roster = setting.snapshot.context;
  const member = 'member' in command ? memberOf(roster, command.member) : sender;
  if (!member) {
    return 'noSuchMember';
  }
  if ('seat' in command && (command.seat ?? 0) >= roster.seatCount) {
    return 'noSuchSeat';
  }
  switch (command.type) {
    case 'PLACE':
      return command.seat === null
        ? undefined
        : whyNotSeated(setting, sender, member, command.seat);
    case 'SET_SCREEN':
      return setting.game && member.seat !== null ? 'screenHasNoSeat' : undefined;
    case 'SET_STAND_IN':
      return setting.game?.seats[command.seat]?.bot ? 'builtInBot' : undefined;
    case 'SET_SEATS': {
      const { fewestSeats, mostSeats } = setting.seats;
      return command.count < fewestSeats || command.count > mostSeats ? 'seatCount' : undefined;
    }
    case 'REMOVE':
      return member.id === roster.host || member === sender ? 'isHost' : undefined;
    // One who only stands in for the host can neither keep the role nor delete the room.
    case 'PASS_HOST':
    case 'CLOSE':
      return sender.id === roster.host ? undefined : 'hostOnly';
    default:
      return undefined;
  }
}

export function whyNotObeyed(setting: Setting, sender: Member, command: Command): Code | undefined {
  if (sender.id !== hostOf(setting.snapshot) && !isOwnBusiness(setting, sender, command)) {
    return 'hostOnly';
  }
  return setting.snapshot.can(command) ? whyNotSensible(setting, sender, command) : 'notNow';
}

/** Whether the move is legal is for the game's own gate to say. */
export function whyNotMoved(
  snapshot: RoomSnapshot,
  sender: Member,
  { seat, game }: MoveRequest,
  view: View | undefined,
): Code | undefined {
  const phase = phaseOf(snapshot);
  if (phase !== 'playing' || game !== snapshot.context.gameNumber) {
    return phase === 'paused' ? 'paused' : 'notNow';
  }
  if (sender.seat === null && sender.id !== hostOf(snapshot)) {
    return 'watching';
  }
  const host = memberOf(snapshot.context, hostOf(snapshot));
  // A move that is anybody's, such as going on to the next round, is for a host who is running the game.
  if (
    view?.moves.length &&
    host?.seat === null &&
    host !== sender &&
    snapshot.context.connected.includes(host.id)
  ) {
    return 'hostOnly';
  }
  return seat === sender.seat ? undefined : 'notYourSeat';
}

/** The desk works in a pause too. One who only stands in for the host does not get it. */
export function whyNotActed(
  snapshot: RoomSnapshot,
  sender: Member,
  { game }: DeskRequest,
): Code | undefined {
  if (sender.id !== snapshot.context.host) {
    return 'hostOnly';
  }
  const isOn =
    snapshot.matches({ open: { game: 'playing' } }) && game === snapshot.context.gameNumber;
  return isOn ? undefined : 'notNow';
}

export function maySkipPause(snapshot: RoomSnapshot, sender: Member, game?: View): boolean {
  const isOwnTurn = sender.seat !== null && sender.seat === game?.turn;
  return phaseOf(snapshot) === 'playing' && (isOwnTurn || sender.id === hostOf(snapshot));
}
