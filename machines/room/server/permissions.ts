/* Who may come in, and who may give which command. */
import type { View } from '../../kit';
import { LIMITS } from '../limits';
import type { Command, RoomView } from '../protocol';
import type { RoomRefusal } from '../refusals';
import { hostOf, phaseOf } from './room.machine';
import type { RoomSnapshot } from './room.machine';
import { memberOf, membersIn } from './roster';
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

function whyNotSeated({ snapshot, game }: Setting, member: Member, seat: number): Code | undefined {
  if (member.isScreen) {
    return 'screenHasNoSeat';
  }
  if (game?.seats[seat]?.bot) {
    return 'builtInBot';
  }
  const isHeld = membersIn(snapshot.context, seat).length > 0;
  const isNewHand = member.played === null ? isHeld : member.played !== seat;
  return game?.hasHiddenHands && isNewHand ? 'wouldSeeHand' : undefined;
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
      return command.seat === null ? undefined : whyNotSeated(setting, member, command.seat);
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
