import { MEGABYTE } from '../kit';
import { LIMITS } from './limits';

const WORDS = {
  // Getting in
  noSuchRoom: 'There is no room with that code. It may have been closed.',
  unknownToken: 'This room does not know this device. Give a name to join it.',
  needsName: 'Give a name to join.',
  removed: 'The host has removed you from this room.',
  locked: 'The host has locked this room.',
  roomFull: `This room is full: it takes ${LIMITS.devices} devices.`,
  closed: 'The host has closed this room.',
  elsewhere: 'Your seat is now open in too many other places.',
  tooManyGuesses: 'Too many wrong codes have come from this address. Wait a minute.',
  otherOrigin: 'This server does not take connections from this site.',
  // Opening one
  tooManyNewRooms: 'Too many rooms have been opened from this address in the last hour.',
  tooManyRooms: 'This server has as many open rooms as it takes. Try again later.',
  storeFull: 'This server has no space for another room.',
  contentTooLarge: `A room can have ${LIMITS.contentBytes / MEGABYTE} MB of content, and this has more.`,
  notAPicture: 'A room’s pictures must be PNG, JPEG or WebP.',
  missingPictures: 'The server lacks some of the pictures.',
  noSuchGame: 'This server does not have that game.',
  // Messages
  tooLarge: `A message can have ${LIMITS.messageBytes / 1000} kB, and that one had more.`,
  tooFast: `A device can send ${LIMITS.messagesASecond} messages a second.`,
  // Commands
  hostOnly: 'Only the host can do that.',
  notNow: 'That cannot be done at this point of the game.',
  noSuchMember: 'That person is not in the room.',
  noSuchSeat: 'There is no such seat.',
  seatCount: 'This game cannot have that many seats.',
  isHost: 'The host cannot be removed.',
  screenHasNoSeat: 'A shared screen cannot have a seat.',
  builtInBot: 'That bot was dealt into the game, and keeps its seat until the next.',
  sawAnswers: 'Whoever has seen this game’s answers cannot take a seat until the next.',
  wouldSeeHand: 'That would show one person two hands, or a hand that another still holds.',
  wornOut: 'This room has stored all that it can. Open a new one.',
  // Moves
  watching: 'You are watching, and have no seat.',
  notYourSeat: 'That move is not yours to make.',
  paused: 'The host has paused the game.',
  overtaken: 'The game had moved on before that arrived.',
  beaten: 'Somebody else was quicker.',
  // Trouble that may pass
  unreachable: 'The server cannot be reached.',
  cannotStore: 'The server cannot store moves just now.',
  restarting: 'The server is restarting this room.',
};

export type RoomRefusal =
  | { readonly code: keyof typeof WORDS }
  | { readonly code: 'malformed' | 'unplayable' | 'damaged'; readonly cause: string };

export function describeRoomRefusal(refusal: RoomRefusal): string {
  switch (refusal.code) {
    case 'malformed':
      return `The server could not read that (${refusal.cause}).`;
    case 'unplayable':
      return `This set-up cannot be played (${refusal.cause}).`;
    case 'damaged':
      return `What the server stored of this room is damaged (${refusal.cause}).`;
    default:
      return WORDS[refusal.code];
  }
}

/** Whether a device should keep trying by itself. */
export function mayPass({ code }: RoomRefusal): boolean {
  return ['unreachable', 'cannotStore', 'restarting', 'tooManyRooms'].includes(code);
}

/** For where a refusal has to be thrown. */
export class RoomError extends Error {
  constructor(readonly refusal: RoomRefusal) {
    super(describeRoomRefusal(refusal));
  }
}
