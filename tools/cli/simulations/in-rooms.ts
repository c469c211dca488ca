/* Plays simulated games in rooms. Each seat has a connection, and its bot gets only what that is sent. */
import { replay, winnersOf } from '../../../machines/kit';
import type { MatchRecord } from '../../../machines/kit';
import { refusalIn, requestRoom } from '../../../machines/room';
import { ROOM_RULES } from '../../server/games';
import { joinAsBot, REJOIN_TIME } from '../../server/scripted-device';
import type { ScriptedDevice } from '../../server/scripted-device';
import type { PlayGame } from './simulation';

export interface RoomSimulation {
  readonly play: PlayGame;
  readonly counts: { rejoins: number; lostMoves: number };
}

/** Moves that a room acknowledged, and that its record does not have in their seat's order. */
function countLost({ moves }: MatchRecord, seat: number, { acknowledged }: ScriptedDevice): number {
  const stored = moves.filter((each) => each.seat === seat).map(({ move }) => move.type);
  let next = 0;
  return acknowledged.filter((type) => {
    const place = stored.indexOf(type, next);
    next = place < 0 ? next : place + 1;
    return place < 0;
  }).length;
}

export function playInRooms(server: string, id: string, plan: unknown): RoomSimulation {
  const rules = ROOM_RULES.get(id);
  if (!rules) {
    throw new Error(`The game ${id} has no rooms.`);
  }
  const counts = { rejoins: 0, lostMoves: 0 };
  let hasAnswered = false;

  /** A server that has answered before is waited for. */
  async function openRoom(): Promise<string> {
    const until = performance.now() + REJOIN_TIME;
    for (;;) {
      try {
        const code = await requestRoom(server, { game: id, plan, pace: 0 });
        hasAnswered = true;
        return code;
      } catch (error) {
        const mayPass = ['unreachable', 'cannotStore'].includes(refusalIn(error).code);
        if (!hasAnswered || !mayPass || performance.now() > until) {
          throw error;
        }
        await new Promise((resolve) => setTimeout(resolve, 500));
      }
    }
  }

  const play: PlayGame = async (levels, seed) => {
    const code = await openRoom();
    const devices: ScriptedDevice[] = [];
    try {
      for (const [seat, level] of levels.entries()) {
        devices.push(
          await joinAsBot({
            server,
            code,
            rules,
            level,
            name: `${level} ${seat + 1}`,
            seed: seed + seat,
          }),
        );
      }
      await devices[0]?.command({ type: 'SET_SEATS', count: levels.length });
      await devices[0]?.command({ type: 'START' });
      const [record] = await Promise.all(devices.map((device) => device.record()));
      if (!record) {
        throw new Error('No seat was taken.');
      }
      for (const [seat, device] of devices.entries()) {
        counts.rejoins += device.rejoins();
        counts.lostMoves += countLost(record, seat, device);
      }
      await devices[0]?.closeRoom();
      const snapshot = replay(rules.game, record, { finalPauses: Infinity }).snapshot();
      return {
        record,
        isFinished: rules.game.isFinished(snapshot),
        winners: winnersOf(rules.game, snapshot),
      };
    } finally {
      devices.forEach((device) => device.stop());
    }
  };
  return { play, counts };
}
