/* Reads what a host sends to open a room: a form with the opening as JSON, and its pictures. */
import type { IncomingMessage } from 'node:http';
import { describeIssues, messageOf, parseJson } from '../../machines/kit';
import { dealFrom, LIMITS, openingSchema, RoomError } from '../../machines/room';
import type { Opening, RoomRefusal } from '../../machines/room';
import { drawSecret } from './engine';
import { ROOM_RULES } from './games';
import { findFile } from './static-files';

const MOST_PICTURES = 5000;

const SIGNATURES = {
  'image/png': /^\x89PNG\r\n/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
};

export function pictureType(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, 12)).toString('latin1');
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}

export const malformed = (cause: string): RoomError =>
  new RoomError({ code: 'malformed', cause: cause.slice(0, 300) });

export async function readBody(
  request: IncomingMessage,
  limit: number,
  refusal: RoomRefusal,
): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  let size = Number(request.headers['content-length']) > limit ? Infinity : 0;
  if (size === 0) {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) {
        break;
      }
    }
  }
  if (size > limit) {
    throw new RoomError(refusal);
  }
  return Buffer.concat(chunks);
}

/** A picture of the build, and nothing else of it. */
export async function findShipped(folder: string, file: string): Promise<string | undefined> {
  return /\.(png|jpe?g|webp|svg)$/i.test(file) ? findFile(folder, file) : undefined;
}

function checkPlan(opening: Opening): Opening {
  const rules = ROOM_RULES.get(opening.game);
  if (!rules) {
    throw new RoomError({ code: 'noSuchGame' });
  }
  const { data: plan, error } = rules.planSchema.safeParse(opening.plan);
  if (error) {
    throw malformed(describeIssues(error).join('; '));
  }
  // A trial deal finds now what would otherwise fail with everybody waiting.
  const names = Array<null>(rules.seatCounts(plan).usual).fill(null);
  const trial = dealFrom(rules, plan, { seed: drawSecret(), names, earlier: [] });
  if ('code' in trial) {
    throw new RoomError(trial);
  }
  return { ...opening, plan };
}

export async function readOpening(
  request: IncomingMessage,
  folder: string,
): Promise<{ opening: Opening; uploads: Map<string, Uint8Array> }> {
  const body = await readBody(request, LIMITS.contentBytes, { code: 'contentTooLarge' });
  const headers = { 'content-type': request.headers['content-type'] ?? '' };
  const [form, json] = await new Response(body, { headers })
    .formData()
    .then((fields) => [fields, parseJson(String(fields.get('opening')), 'opening')] as const)
    .catch((error: unknown) => Promise.reject(malformed(messageOf(error))));
  const parsed = openingSchema.safeParse(json);
  if (parsed.error) {
    throw malformed(describeIssues(parsed.error).join('; '));
  }
  const opening = checkPlan(parsed.data);
  if (opening.pictures.length > MOST_PICTURES) {
    throw malformed(`it has more than ${MOST_PICTURES} pictures`);
  }

  const uploads = new Map<string, Uint8Array>();
  for (const { id, file } of opening.pictures) {
    const sent = form.get(id);
    if (sent instanceof Blob) {
      const bytes = uploads.get(id) ?? new Uint8Array(await sent.arrayBuffer());
      if (!pictureType(bytes)) {
        throw new RoomError({ code: 'notAPicture' });
      }
      uploads.set(id, bytes);
    } else if (!(await findShipped(folder, file ?? ''))) {
      throw new RoomError({ code: 'missingPictures' });
    }
  }
  return { opening, uploads };
}
