/* The game as its rules tell it. Only what a bomb hits is read from the real game, since chance decides that. */

const POINTS = {
  match: 20,
  firstName: 100,
  laterName: 40,
  unlike: -5,
  wrongName: -20,
  bomb: -25,
  bonus: 25,
};

export function open({ setup }) {
  return {
    setup,
    tiles: setup.tiles,
    /** The last thing that happened, for as long as it shows. */
    news: null,
    isEnded: false,
    twinSquares: setup.twinSquares ?? [],
    turned: [],
    spent: [],
    named: [],
    /** Such as `match 2`: what has been paid once, and the pairs that were misnamed. */
    past: [],
    seat: 0,
    scores: Array(setup.players).fill(0),
    attempts: 0,
  };
}

export function covered({ tiles, turned, spent, named }) {
  return [...tiles.keys()].filter(
    (square) =>
      !turned.includes(square) && !spent.includes(square) && !named.includes(tiles[square]),
  );
}

export function coveredAround(game, centre) {
  const isNear = (one, other) => Math.abs(one - other) <= 1;
  return covered(game).filter(
    (square) =>
      isNear(square % 3, centre % 3) && isNear(Math.floor(square / 3), Math.floor(centre / 3)),
  );
}

/** What each square shows, or null if it is face down. */
export function faces(game) {
  const peeked = game.news === 'bonus' ? coveredAround(game, game.spent.at(-1)) : [];
  const faceDown = covered(game).filter((square) => !peeked.includes(square));
  const shownOn = (tile, square) => {
    const { text, twin } = game.setup.pairs[tile] ?? {};
    return (game.twinSquares.includes(square) ? twin.text : text) ?? tile;
  };
  return game.tiles.map((tile, square) =>
    faceDown.includes(square) ? null : shownOn(tile, square),
  );
}

function score(game, points) {
  return {
    ...game,
    scores: game.scores.with(game.seat, Math.max(0, game.scores[game.seat] + points)),
  };
}

function scoreOnce(game, what, points) {
  return game.past.includes(what) ? game : score({ ...game, past: [...game.past, what] }, points);
}

/** A miss, a wrong name or a bomb passes the turn. */
function endNews(game) {
  if (game.news === null) {
    return game;
  }
  const passes = ['unlike', 'wrong', 'swap', 'redo', 'dud'].includes(game.news);
  return {
    ...game,
    news: null,
    turned: [],
    seat: (game.seat + Number(passes)) % game.setup.players,
  };
}

export const nextToMove = (game) => endNews(game).seat;

function setOff(game, special, hit) {
  if (special === 'bonus') {
    return score({ ...game, news: 'bonus' }, POINTS.bonus);
  }
  const bombed = score(game, POINTS.bomb);
  if (special === 'swap') {
    const partner = (square) => (hit.includes(square) ? hit[hit.indexOf(square) ^ 1] : square);
    return {
      ...bombed,
      news: 'swap',
      twinSquares: game.twinSquares.map(partner),
      tiles: game.tiles.map((_, square) => game.tiles[partner(square)]),
    };
  }
  const named = game.named.filter((pair) => !hit.some((square) => game.tiles[square] === pair));
  return { ...bombed, news: game.named.length > 0 ? 'redo' : 'dud', named };
}

function flip(game, square, hit) {
  const tile = game.tiles[square];
  if (typeof tile === 'string') {
    return setOff({ ...game, turned: [], spent: [...game.spent, square] }, tile, hit);
  }
  const turned = [...game.turned, square];
  if (turned.length === 1) {
    return { ...game, turned };
  }
  const tried = { ...game, turned, attempts: game.attempts + 1 };
  if (tile === game.tiles[turned[0]] && game.setup.hasNaming === false) {
    const kept = { ...tried, news: 'kept', named: [...game.named, tile] };
    return scoreOnce(kept, `name ${tile}`, POINTS.firstName);
  }
  return tile === game.tiles[turned[0]]
    ? scoreOnce({ ...tried, news: 'match' }, `match ${tile}`, POINTS.match)
    : score({ ...tried, news: 'unlike' }, POINTS.unlike);
}

function name(game, isRight) {
  const pair = game.tiles[game.turned[0]];
  if (!isRight) {
    return score(
      { ...game, news: 'wrong', past: [...game.past, `misnamed ${pair}`] },
      POINTS.wrongName,
    );
  }
  const points = game.past.includes(`misnamed ${pair}`) ? POINTS.laterName : POINTS.firstName;
  return scoreOnce(
    { ...game, news: 'right', named: [...game.named, pair] },
    `name ${pair}`,
    points,
  );
}

export function update({ expected: game, step, snapshot }) {
  switch (step.type) {
    case 'FLIP':
      return flip(endNews(game), step.square, snapshot.context.targets);
    case 'NAME':
      return name(game, step.name === game.setup.pairs[game.tiles[game.turned[0]]].name);
    case 'JUDGE':
      return name(game, step.isRight);
    case 'ADJUST_SCORE':
      return { ...score({ ...game, seat: step.seat }, step.amount), seat: game.seat };
    case 'GIVE_TURN':
      // A question goes to the other seat, and a half-made choice is given up.
      return { ...game, seat: step.seat, turned: game.news === 'match' ? game.turned : [] };
    case 'END_EARLY':
      return { ...game, news: null, turned: [], isEnded: true };
    default:
      return endNews(game);
  }
}
