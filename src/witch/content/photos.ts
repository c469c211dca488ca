import { checkSize, ContentError, problemOf } from '../../../machines/kit';
import type { Problem } from '../../../machines/kit';
import { MAX_FILE_SIZE, MAX_PICTURES, nameFromFile, WHOLE } from '../../../machines/witch';
import type { DraftPicture, Reading } from '../../../machines/witch';
import { blobUrl, dataUrl } from '../../ui/picture-url';
import { freshId } from '../../app/storage/database';

export const MAX_ZOOM = 4;
/** Enough for the largest tile at the closest crop. */
const SHORT_SIDE = 166 * MAX_ZOOM;
const LONG_SIDE = SHORT_SIDE * 4;
const PICTURE_ENDING =
  /\.(hei[cf]|tiff?|raw|cr[23]|nef|arw|dng|psd|jxl|jpe?g|png|gif|webp|avif|bmp|svg)$/i;
const HIDDEN_FILE = /^(\.|Thumbs\.db$|desktop\.ini$)/i;

/** An `<img>` turns a photo upright, as its EXIF says, and runs no script of an SVG. */
async function decode(blob: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: await blobUrl(blob) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

async function paint(
  [width, height]: readonly [number, number],
  type: string,
  draw: (context: OffscreenCanvasRenderingContext2D) => void,
): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (!context) {
    throw new Error('The browser has no memory left to draw a picture.');
  }
  context.imageSmoothingQuality = 'high';
  draw(context);
  return canvas.convertToBlob({ type, quality: 0.92 });
}

function whyUnreadable({ name, size }: File): string {
  const format = PICTURE_ENDING.exec(name)?.[1]?.toUpperCase();
  if (size === 0) {
    return 'the file is empty';
  }
  return format
    ? `this browser cannot decode this ${format} file; save it again as JPEG or PNG`
    : 'it is not a picture';
}

async function readPicture(file: File): Promise<DraftPicture> {
  checkSize(file.size, MAX_FILE_SIZE, file.name);
  const image = await decode(file).catch(() => {
    throw new ContentError(file.name, [whyUnreadable(file)]);
  });
  const sides = [image.naturalWidth, image.naturalHeight] as const;
  const largest = file.type === 'image/svg+xml' ? Infinity : 1;
  const scale = Math.min(largest, SHORT_SIDE / Math.min(...sides), LONG_SIDE / Math.max(...sides));
  const size = [Math.ceil(sides[0] * scale), Math.ceil(sides[1] * scale)] as const;
  const type = file.type === 'image/jpeg' ? file.type : 'image/png';
  return {
    basename: freshId(),
    fileName: file.name,
    name: nameFromFile(file.name),
    group: null,
    description: '',
    altText: '',
    source: await paint(size, type, (context) => context.drawImage(image, 0, 0, ...size)),
    // Faces are mostly in the upper part of an upright photo.
    crop: { ...WHOLE, down: 0.3 },
  };
}

/** One at a time, as a decoded photo takes tens of megabytes. */
export async function readPictures(files: readonly File[], count: number): Promise<Reading> {
  const pictures: DraftPicture[] = [];
  const problems: Problem[] = [];
  for (const file of files.filter(({ name }) => !HIDDEN_FILE.test(name))) {
    try {
      if (count + pictures.length >= MAX_PICTURES) {
        throw new ContentError(file.name, [`a theme holds at most ${MAX_PICTURES} pictures`]);
      }
      pictures.push(await readPicture(file));
    } catch (error) {
      problems.push({ ...problemOf(error), file: file.name });
    }
  }
  return { pictures, problems };
}

/** A picture's crop, in the format that its path promises. */
export async function drawTile(
  { source, crop = WHOLE }: DraftPicture,
  size: number,
  path: string,
): Promise<Uint8Array> {
  const image = await decode(source);
  const scale = (size * crop.zoom) / Math.min(image.naturalWidth, image.naturalHeight);
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
  const type = /\.jpe?g$/i.test(path) ? 'image/jpeg' : 'image/png';
  const tile = await paint([size, size], type, (context) =>
    context.drawImage(
      image,
      (size - width) * crop.across,
      (size - height) * crop.down,
      width,
      height,
    ),
  );
  const bytes = new Uint8Array(await tile.arrayBuffer());
  return /\.svg$/i.test(path)
    ? new TextEncoder().encode(
        `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><image width="1" height="1" href="${dataUrl(bytes, type)}"/></svg>`,
      )
    : bytes;
}
