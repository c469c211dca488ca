/* Who is in a room and where they sit, as pure rules. */
import { LIMITS } from '../limits';

export interface Member {
  readonly id: number;
  readonly name: string;
  /** A digest of its token. The token itself is never stored. */
  readonly key: string;
  readonly seat: number | null;
  /** The seat that it has had in this game, even if it has left it since. */
  readonly played: number | null;
  readonly isScreen: boolean;
}

export interface Roster {
  /** In the order in which they came. */
  readonly members: readonly Member[];
  readonly nextId: number;
  readonly removedKeys: readonly string[];
  readonly host: number;
  readonly connected: readonly number[];
  readonly seatCount: number;
  readonly stoodIn: readonly number[];
  readonly isLocked: boolean;
  readonly turnSeconds: number | null;
  readonly gameNumber: number;
}

export function emptyRoster(seatCount: number): Roster {
  return {
    members: [],
    nextId: 0,
    removedKeys: [],
    host: 0,
    connected: [],
    seatCount,
    stoodIn: [],
    isLocked: false,
    turnSeconds: null,
    gameNumber: 0,
  };
}

export const seatsOf = ({ seatCount }: Roster): number[] => [...Array(seatCount).keys()];

export const membersIn = ({ members }: Roster, seat: number): Member[] =>
  members.filter((member) => member.seat === seat);

export const memberOf = ({ members }: Roster, id: number): Member | undefined =>
  members.find((member) => member.id === id);

/** The seats that a stand-in plays: those given to it, and those that nobody has. */
export const coveredSeats = (roster: Roster): number[] =>
  seatsOf(roster).filter(
    (seat) => roster.stoodIn.includes(seat) || membersIn(roster, seat).length === 0,
  );

/** One line of visible text, no longer than a screen has room for. It may be empty. */
export function tidyName(typed: string): string {
  const visible = typed.replace(/[\p{Control}\p{Bidi_Control}\u200b]/gu, ' ');
  return [...visible.normalize().trim().replace(/\s+/g, ' ')].slice(0, LIMITS.nameLength).join('');
}

function distinct(wanted: string, taken: readonly (string | null)[]): string {
  let name = wanted;
  for (
    let count = 2;
    taken.some((each) => each?.toLowerCase() === name.toLowerCase());
    count += 1
  ) {
    name = `${wanted} ${count}`;
  }
  return name;
}

export type Newcomer = Pick<Member, 'name' | 'key' | 'isScreen'>;

export function join(roster: Roster, { name, key, isScreen }: Newcomer): Roster {
  const names = roster.members.map((member) => member.name);
  const id = roster.nextId;
  const member = { id, name: distinct(name, names), key, isScreen, seat: null, played: null };
  return { ...roster, members: [...roster.members, member], nextId: id + 1 };
}

function change(roster: Roster, id: number, changes: (member: Member) => Partial<Member>): Roster {
  const members = roster.members.map((member) =>
    member.id === id ? { ...member, ...changes(member) } : member,
  );
  return { ...roster, members };
}

export function place(roster: Roster, id: number, seat: number | null): Roster {
  return change(roster, id, ({ played }) => ({ seat, played: seat ?? played }));
}

/** Gives the newest member the first empty seat, if there is one. */
export function seatNewcomer(roster: Roster): Roster {
  const newcomer = roster.members.at(-1);
  const seat = seatsOf(roster).find((each) => membersIn(roster, each).length === 0);
  return newcomer && !newcomer.isScreen ? place(roster, newcomer.id, seat ?? null) : roster;
}

export function setScreen(roster: Roster, id: number, isScreen: boolean): Roster {
  return change(roster, id, ({ seat }) => ({ isScreen, seat: isScreen ? null : seat }));
}

export function resize(roster: Roster, seatCount: number): Roster {
  const members = roster.members.map((member) =>
    (member.seat ?? 0) < seatCount ? member : { ...member, seat: null },
  );
  return { ...roster, seatCount, members };
}

/** Round the seats, in the order of arrival. A host without a seat is running the game, and stays out. */
export function dealTeams(roster: Roster): Roster {
  const players = roster.members.filter(
    ({ id, seat, isScreen }) => !isScreen && (id !== roster.host || seat !== null),
  );
  return players.reduce(
    (dealt, { id }, order) => place(dealt, id, order % roster.seatCount),
    roster,
  );
}

export function remove(roster: Roster, id: number): Roster {
  const keys = roster.members.filter((member) => member.id === id).map(({ key }) => key);
  return {
    ...roster,
    members: roster.members.filter((member) => member.id !== id),
    removedKeys: [...roster.removedKeys, ...keys],
  };
}

export function setStandIn(roster: Roster, seat: number, isOn: boolean): Roster {
  const others = roster.stoodIn.filter((each) => each !== seat);
  return { ...roster, stoodIn: isOn ? [...others, seat] : others };
}

export function beginGame(roster: Roster): Roster {
  const members = roster.members.map((member) => ({ ...member, played: member.seat }));
  return { ...roster, members, gameNumber: roster.gameNumber + 1 };
}

/** By seat: its person's name, its team's, or null if it is empty. */
export function seatNames(
  roster: Roster,
  teamNames: readonly (string | null)[] = [],
): (string | null)[] {
  const taken = roster.members.map(({ name }) => name);
  return seatsOf(roster).map((seat) => {
    const [first, second] = membersIn(roster, seat);
    return second ? distinct(teamNames[seat] ?? `Team ${seat + 1}`, taken) : (first?.name ?? null);
  });
}
