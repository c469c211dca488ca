import { refusalIn, requestRoom } from '../../../machines/room';
import type { RoomPlan } from '../../app/hosting/game-module';
import { tempo } from '../../app/settings/settings';
import { drawToken } from '../visit/keys';

const ROOM_TYPES = ['image/png', 'image/jpeg', 'image/webp'];
/** A picture of another kind is drawn this large, in pixels. */
const DRAWN_SIZE = 512;

/** A room takes no SVG, which could hold a script. */
async function pictureAt(url: string): Promise<Blob> {
  const blob = await (await fetch(url)).blob();
  const start = await blob.slice(0, 12).text();
  if (ROOM_TYPES.includes(blob.type) || /^(.PNG|RIFF.*WEBP|\ufffd{3})/s.test(start)) {
    return blob;
  }
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const scale = DRAWN_SIZE / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/webp' });
}

/** Gives the room's code. Pictures of the app's own are sent only if the server's copy lacks any. */
export async function openRoom(
  server: string,
  game: string,
  { plan, pictures = [] }: RoomPlan,
): Promise<string> {
  const named = pictures.map((picture) => ({ ...picture, id: drawToken() }));
  const opening = {
    game,
    plan,
    pace: tempo().factor,
    pictures: named.map(({ path, id, file }) => ({ path, id, file })),
  };

  async function request(sent: typeof named): Promise<string> {
    const uploads = await Promise.all(
      sent.map(async ({ id, url }) => [id, await pictureAt(url)] as const),
    );
    return requestRoom(server, opening, new Map(uploads));
  }
  return request(named.filter(({ file }) => file === undefined)).catch((error: unknown) =>
    refusalIn(error).code === 'missingPictures' ? request(named) : Promise.reject(error),
  );
}
