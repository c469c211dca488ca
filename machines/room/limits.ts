import { MEGABYTE } from '../kit';

export const LIMITS = {
  messageBytes: 64_000,
  messagesASecond: 20,
  devices: 60,
  contentBytes: 20 * MEGABYTE,
  nameLength: 20,
  daysKept: 30,
};

export const isTooLarge = (message: string): boolean =>
  new TextEncoder().encode(message).length > LIMITS.messageBytes;
