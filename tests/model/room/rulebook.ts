/* A room as the manual tells it, with none of the code under test. */

export const NEW_ROOM = {
  phase: 'gathering',
  people: [],
  arrivals: 0,
  barred: [],
  here: [],
  host: 0,
  hasDeputy: false,
  seats: 2,
  lent: [],
  isLocked: false,
  timer: null,
  games: 0,
};

const changing = (room, id, changes) => ({
  people: room.people.map((person) => (person.id === id ? { ...person, ...changes } : person)),
});

/** Before a game a newcomer takes the first free seat. A shared screen and a later arrival watch. */
function admit(room, { name, key, isScreen }) {
  const isFree = (seat) => room.people.every((person) => person.seat !== seat);
  const free = [...Array(room.seats).keys()].filter(isFree);
  const seat = room.phase === 'gathering' && !isScreen ? (free[0] ?? null) : null;
  const person = { id: room.arrivals, name, key, isScreen, seat };
  return { people: [...room.people, person], arrivals: room.arrivals + 1 };
}

function dealTeams(room) {
  let dealt = 0;
  const staysOut = ({ id, seat, isScreen }) => isScreen || (id === room.host && seat === null);
  return room.people.map((person) =>
    staysOut(person) ? person : { ...person, seat: dealt++ % room.seats },
  );
}

const CHANGES = {
  JOIN: admit,
  PRESENCE: (_, { connected }) => ({ here: connected }),
  PLACE: (room, { member, seat }) => changing(room, member, { seat }),
  SET_SCREEN: (room, { member, isScreen }) =>
    changing(room, member, isScreen ? { isScreen, seat: null } : { isScreen }),
  SET_STAND_IN: (_, { seat, isOn }) => ({ lent: isOn ? [seat] : [] }),
  SET_SEATS: ({ people }, { count }) => ({
    seats: count,
    people: people.map((person) => (person.seat >= count ? { ...person, seat: null } : person)),
  }),
  DEAL_TEAMS: (room) => ({ people: dealTeams(room) }),
  SET_LOCK: (_, { isLocked }) => ({ isLocked }),
  SET_TIMER: (_, { seconds }) => ({ timer: seconds }),
  REMOVE: ({ people, barred }, { member }) => ({
    people: people.filter(({ id }) => id !== member),
    barred: [...barred, ...people.filter(({ id }) => id === member).map(({ key }) => key)],
  }),
  PASS_HOST: (_, { member }) => ({ host: member }),
  START: ({ games }) => ({ phase: 'playing', games: games + 1 }),
  PAUSE: () => ({ phase: 'paused' }),
  RESUME: () => ({ phase: 'playing' }),
  FINISH: () => ({ phase: 'over' }),
  GATHER: () => ({ phase: 'gathering', lent: [] }),
  CLOSE: () => ({ phase: 'closed' }),
  // An empty room rests long before it would give up on its host.
  wait: ({ here }) => (here.length === 0 ? { phase: 'resting' } : { hasDeputy: true }),
};

export const isHostHere = ({ here, host }) => here.includes(host);

export function update(room, step) {
  const next = { ...room, ...CHANGES[step.type](room, step) };
  return { ...next, hasDeputy: next.hasDeputy && !isHostHere(next) };
}

/** The stand-in for an absent host is whoever has been there longest. */
export function inCommand({ hasDeputy, host, people, here }) {
  const present = people.filter(({ id }) => here.includes(id)).map(({ id }) => id);
  return hasDeputy && present.length > 0 ? Math.min(...present) : host;
}
