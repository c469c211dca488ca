// What both sides know
export { drawCode, readCode } from './codes';
export { patch } from './delta';
export { example } from './example';
export { LIMITS } from './limits';
export { openingSchema, REACTIONS, ticketSchema } from './protocol';
export type {
  ChartView,
  Command,
  MemberView,
  Opening,
  Reaction,
  Refused,
  Request,
  RoomView,
  TableView,
  Ticket,
} from './protocol';
export { describeRoomRefusal, mayPass, RoomError } from './refusals';
export type { RoomRefusal } from './refusals';

// A room, on the server
export { dealFrom } from './server/dealing';
export type { Admission } from './server/door';
export type { Entry, Journal } from './server/journal';
export { openRoom } from './server/room';
export type { Ending, Room } from './server/room';
export { roomMachine } from './server/room.machine';

// A device
export {
  askServer,
  CHANNEL,
  dialRoom,
  fetchPicture,
  refusalIn,
  requestRoom,
} from './device/client';
export type { ServerFacts } from './device/client';
export { connectionMachine } from './device/connection.machine';
export { createDevice } from './device/device';
export type { Device, DeviceState, Dial } from './device/device';
export { invitingMachine } from './device/inviting.machine';
