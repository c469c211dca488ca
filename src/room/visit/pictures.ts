import { createEffect, onCleanup, untrack } from 'solid-js';
import type { Accessor } from 'solid-js';
import { fetchPicture } from '../../../machines/room';
import { roomPictures, setRoomPictures } from '../../app/hosting/room-pictures';
import { blobUrl } from '../../ui/picture-url';
import type { RoomKey } from './keys';

const AT_ONCE = 4;

/** Fetches all of a room's pictures, so that which are asked for says nothing, and a tile has its face when it turns. */
export function usePictures(
  { server, code, token }: RoomKey,
  wanted: Accessor<readonly string[]>,
): void {
  createEffect(() => {
    const missing = wanted().filter((id) => !untrack(roomPictures)[id]);
    let isWanted = true;
    onCleanup(() => (isWanted = false));
    async function fetchInTurn(): Promise<void> {
      for (let id = missing.pop(); id && isWanted; id = missing.pop()) {
        const found = { [id]: await blobUrl(await fetchPicture(server, code, token, id)) };
        setRoomPictures((all) => ({ ...all, ...found }));
      }
    }
    // Those that fail are asked for again when the connection is next made.
    Array.from({ length: AT_ONCE }, () => fetchInTurn().catch(() => undefined));
  });
  onCleanup(() => {
    Object.values(untrack(roomPictures)).forEach((url) => URL.revokeObjectURL(url));
    setRoomPictures({});
  });
}
