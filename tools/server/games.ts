import { readFileSync } from 'node:fs';
import type { BotRequest, RoomRules } from '../../machines/kit';
import { contentPath } from '../cli/files';
import { FOLDERS } from '../cli/folders';

/** Each folder of `machines/` that exports `rooms` is a game that can be hosted. */
export const ROOM_RULES: ReadonlyMap<string, RoomRules> = new Map(
  FOLDERS.flatMap(({ rooms }) => (rooms ? [[rooms.game.id, rooms]] : [])),
);

const bots = new Map<string, ((request: BotRequest) => unknown) | undefined>();

/** A bot's move, worked out in this thread. */
export function think(game: string, request: BotRequest): unknown {
  if (!bots.has(game)) {
    bots.set(
      game,
      ROOM_RULES.get(game)?.createBots?.((path) => readFileSync(contentPath(path), 'utf8')),
    );
  }
  return bots.get(game)?.(request) ?? request.moves[0];
}
