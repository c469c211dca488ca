import type { MemberView, RoomView, TableView } from '../../../machines/room';

/** A seat, as the people in a room see it. */
export interface SeatCard {
  readonly seat: number;
  readonly name: string;
  readonly members: readonly MemberView[];
  /** A `dealt` bot is part of the game. A `standIn` can give the seat back. */
  readonly bot: 'dealt' | 'standIn' | null;
  readonly isConnected: boolean;
  readonly isAwaited: boolean;
  /** The play time at which its turn timer ends. */
  readonly deadline: number | null;
}

export function seatCardsOf(room: RoomView, table: TableView | null): SeatCard[] {
  const isPlaying = room.phase === 'playing' || room.phase === 'paused';
  return Array.from({ length: room.seatCount }, (_, seat) => {
    const members = room.members.filter((member) => member.seat === seat);
    const occupant = table?.view.seats[seat];
    const isCovered = members.length === 0 || (isPlaying && room.stoodIn.includes(seat));
    const teamName = room.seatNames?.[seat] ?? `Team ${seat + 1}`;
    return {
      seat,
      name: occupant?.name ?? (members.length > 1 ? teamName : `Seat ${seat + 1}`),
      members,
      bot: occupant?.bot && members.length === 0 ? 'dealt' : isCovered ? 'standIn' : null,
      isConnected: members.some(({ isConnected }) => isConnected),
      isAwaited: isPlaying && (table?.view.toMove.includes(seat) ?? false),
      deadline: table?.deadlines[seat] ?? null,
    };
  });
}
