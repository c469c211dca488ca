import { createMatch, newRecord } from '../../machines/kit';
import type { ActorSnapshot } from '../../machines/kit';
import type { ChartView, DeviceState, MemberView, RoomView, TableView } from '../../machines/room';
import { sampleSetup, witch } from '../../machines/witch';

export const CODE = 'K7PXC3';
export const LINK = `https://rooms.example/#/room/${CODE}`;

export function member(id: number, name: string, seat: number | null): MemberView {
  return { id, name, seat, isScreen: false, isConnected: true };
}

export const ADA = member(0, 'Ada', 0);
export const BEN = member(1, 'Ben', 1);
export const BIG_SCREEN = { ...member(40, 'Big screen', null), isScreen: true };

export const TWO_PEOPLE: RoomView = {
  game: 'witch',
  phase: 'gathering',
  gameNumber: 0,
  host: 0,
  members: [ADA, BEN],
  seatCount: 3,
  fewestSeats: 1,
  mostSeats: 6,
  stoodIn: [],
  isLocked: false,
  turnSeconds: null,
  pictures: [],
};

const PUPILS = `Amara Ben Chloé Dev Elif Finn Grace Hugo Imani Jun Kofi Lena Mateo Nia Omar Priya
  Quinn Rosa Sami Tess Uma Viktor Wen Ximena Yusuf Zoë Bartholomew Ida Noor Theo`.split(/\s+/);

/** Thirty pupils in six teams, their teacher and the board. */
export const A_CLASS: RoomView = {
  ...TWO_PEOPLE,
  seatCount: 6,
  turnSeconds: 30,
  members: [
    member(0, 'Ms Okafor', null),
    ...PUPILS.map((name, place) => ({
      ...member(place + 1, name, place % 6),
      isConnected: place !== 8,
    })),
    BIG_SCREEN,
  ],
};

export const IN_PLAY: RoomView = {
  ...TWO_PEOPLE,
  phase: 'playing',
  gameNumber: 1,
  seatCount: 2,
  members: [ADA, BEN, member(2, 'Cleo', null)],
};

function chartsOf({ id, chart, value }: ActorSnapshot): ChartView {
  return { id, chart: chart ?? id, value, children: [] };
}

/** Ada has turned one tile. */
export function tableFor(seat: number | null): TableView {
  const playerNames = ['Ada', 'Ben'];
  const match = createMatch(witch, newRecord(witch, 1, { ...sampleSetup, playerNames }));
  match.send({ type: 'FLIP', square: 0 });
  const view = witch.viewFor(match.snapshot(), seat);
  return { view, charts: chartsOf(match.snapshot()), deadlines: [null, null] };
}

const GAME_STATES = {
  gathering: 'gathering',
  playing: { playing: 'running' },
  paused: { playing: 'paused' },
  over: 'over',
};

/** What one member's device is told of a room. */
export function stateOf(room: RoomView, you = 0): DeviceState {
  const seat = room.members.find(({ id }) => id === you)?.seat ?? null;
  return {
    you,
    room,
    roomChart: { open: { game: GAME_STATES[room.phase], host: 'here', attendance: 'attended' } },
    table: room.phase === 'gathering' ? null : tableFor(seat),
  };
}
