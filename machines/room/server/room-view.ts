import type { RoomRules } from '../../kit';
import type { Opening, RoomView } from '../protocol';
import { hostOf, phaseOf } from './room.machine';
import type { RoomSnapshot } from './room.machine';
import { seatNames } from './roster';

/** What is settled when a room is opened. */
export interface RoomFacts extends Pick<
  RoomView,
  'game' | 'fewestSeats' | 'mostSeats' | 'pictures'
> {
  readonly teamNames?: readonly (string | null)[];
}

export function factsOf(rules: RoomRules, { plan, pictures }: Opening): RoomFacts {
  const { fewest, most } = rules.seatCounts(plan);
  return {
    game: rules.game.id,
    fewestSeats: fewest,
    mostSeats: most,
    teamNames: rules.teamNames?.(plan),
    // In the host's order, they would follow the characters.
    pictures: pictures.map(({ id }) => id).sort(),
  };
}

/** Like a game's view, it copies in what may be shown, field by field. */
export function roomViewOf(snapshot: RoomSnapshot, { teamNames, ...facts }: RoomFacts): RoomView {
  const { members, connected, seatCount, stoodIn, isLocked, turnSeconds, gameNumber } =
    snapshot.context;
  return {
    ...facts,
    phase: phaseOf(snapshot),
    gameNumber,
    host: hostOf(snapshot),
    isHostAway: hostOf(snapshot) !== snapshot.context.host,
    members: members.map(({ id, name, seat, isScreen }) => ({
      id,
      name,
      seat,
      isScreen,
      isConnected: connected.includes(id),
    })),
    seatCount,
    seatNames: seatNames(snapshot.context, teamNames),
    stoodIn,
    isLocked,
    turnSeconds,
  };
}
