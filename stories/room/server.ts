import type { RoomRefusal } from '../../machines/room';

type Answer = () => Promise<Response>;

export const silence: Answer = () => new Promise(() => undefined);
export const noServer: Answer = async () => new Response(null, { status: 404 });
export const hostsRooms: Answer = async () => Response.json({ hostsRooms: true, shareUrl: null });
export const refusing =
  (refusal: RoomRefusal): Answer =>
  async () =>
    Response.json({ refusal }, { status: 403 });

/** A story's `beforeEach`, which stands in for a room server until the story is left. */
export function roomServer(answers: { readonly GET?: Answer; readonly POST?: Answer }) {
  return (): (() => void) => {
    const realFetch = window.fetch;
    window.fetch = (address, options) => {
      const answer = answers[options?.method === 'POST' ? 'POST' : 'GET'] ?? silence;
      return /\/rooms(\/|$)/.test(String(address)) ? answer() : realFetch(address, options);
    };
    return () => {
      window.fetch = realFetch;
    };
  };
}
