import { createSignal } from 'solid-js';
import { PICTURE_PREFIX } from '../../../machines/kit';

/** The URL of each picture that has come from the room that this page is in, by its id. */
export const [roomPictures, setRoomPictures] = createSignal<Readonly<Record<string, string>>>({});

export const isRoomPicture = (path: string): boolean => path.startsWith(PICTURE_PREFIX);

/** Undefined until it has come. */
export const roomPictureUrl = (path: string): string | undefined =>
  roomPictures()[path.slice(PICTURE_PREFIX.length)];
