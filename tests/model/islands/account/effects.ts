/*
 * What each step does, by the task that it answers. Each changes a copy of the account, and gives the
 * tasks that it sets off. `chance` is what the real game drew.
 */
import { countOf, PRICES, RESOURCES, transfer } from './cards';
import { COLOURS, corners, edges, isBuilding, isFog, piecesLike, turnUp, yieldOf } from './ground';
import { rateFor, rivalsAt } from './places';

const handOf = (game, seat = game.seat) => game.players[seat].hand;
const inTurnOrder = ({ players, seat }) => players.map((_, step) => (seat + step) % players.length);
const times = (count, task) => Array(count).fill(task);

/** A kind that the bank cannot pay in full goes to a sole claimant, or else to nobody. */
function pay(game, claims) {
  for (const good of RESOURCES) {
    const owed = claims.filter((claim) => claim.good === good);
    if (owed.length <= game.bank[good] || owed.every(({ colour }) => colour === owed[0].colour)) {
      for (const { colour } of owed.slice(0, game.bank[good])) {
        transfer(game.bank, handOf(game, COLOURS.indexOf(colour)), { [good]: 1 });
      }
    }
  }
  return inTurnOrder(game).flatMap((seat) =>
    claims
      .filter(({ colour, good }) => good === 'gold' && colour === COLOURS[seat])
      .map(() => ({ task: 'pick', seat })),
  );
}

const payFor = (game, hexes) =>
  pay(
    game,
    hexes.map((hex) => ({ colour: COLOURS[game.seat], good: game.board.tiles[hex]?.terrain })),
  );

export function discover(game, hex) {
  turnUp(game.board, hex);
  return [{ task: 'watchFog' }, ...payFor(game, [hex])];
}

function place(game, { kind, at }) {
  piecesLike(game.board, kind)[at] = { kind, colour: COLOURS[game.seat] };
  if (kind === 'ship') {
    game.turn.newShips.push(at);
  }
  const reached = isBuilding(kind) ? [] : edges[at].corners.flatMap((id) => corners[id].hexes);
  return [...new Set(reached)]
    .filter((hex) => isFog(game.board, hex))
    .map((hex) => ({ task: 'discover', hex }));
}

function playCard(game, card, ...tasks) {
  const { developments } = game.players[game.seat];
  developments.splice(developments.indexOf(card), 1);
  game.turn.hasPlayedCard = true;
  return tasks;
}

const rob = (game, victim, chance) =>
  transfer(handOf(game, victim), handOf(game), { [chance.loot]: 1 });

const OWN_MOVES = {
  ROLL(game) {
    game.turn.hasRolled = true;
    return [{ task: 'watchDice' }];
  },
  BUILD(game, move) {
    transfer(handOf(game), game.bank, PRICES[move.kind]);
    return place(game, move);
  },
  MOVE_SHIP(game, { from, to }) {
    game.board.links[from] = null;
    game.turn.hasMovedShip = true;
    return place(game, { kind: 'ship', at: to });
  },
  BUY_CARD(game) {
    transfer(handOf(game), game.bank, PRICES.card);
    game.players[game.seat].developments.push(game.deck.shift());
    game.turn.cardsBought += 1;
  },
  TRADE_BANK(game, { give, take }) {
    transfer(handOf(game), game.bank, { [give]: rateFor(game, give) });
    transfer(game.bank, handOf(game), { [take]: 1 });
  },
  OFFER: (game, { give, take }) => [
    ...inTurnOrder(game)
      .slice(1)
      .filter((seat) => !game.turn.notTrading.includes(seat))
      .map((seat) => ({ task: 'answerOffer', seat, give, take })),
    ...(game.answersAtOnce ? [{ task: 'chooseBid', seat: game.seat }] : []),
  ],
  PLAY_KNIGHT(game) {
    game.players[game.seat].knights += 1;
    return playCard(game, 'knight', { task: 'moveVillain' });
  },
  PLAY_ROAD_BUILDING: (game) => playCard(game, 'roadBuilding', ...times(2, { task: 'buildFree' })),
  PLAY_YEAR_OF_PLENTY: (game) => playCard(game, 'yearOfPlenty', ...times(2, { task: 'pick' })),
  PLAY_MONOPOLY(game, { resource }) {
    game.players.forEach(({ hand }) =>
      transfer(hand, handOf(game), { [resource]: hand[resource] }),
    );
    return playCard(game, 'monopoly');
  },
  END_TURN: (game) => [{ task: 'beginTurn', seat: inTurnOrder(game)[1] }],
};

const ownMove = (game, { step }) => OWN_MOVES[step.type](game, step);

function deal(game, { seat, give, take }) {
  transfer(handOf(game, seat), handOf(game), give);
  transfer(handOf(game), handOf(game, seat), take);
  game.agenda = [];
}

/** In turn, an acceptance is a deal, and a counter-offer is settled before the next is asked. */
function answerOffer(game, { step, due: { seat, give, take } }) {
  const bid = { ACCEPT: { give: take, take: give }, COUNTER: step }[step.type];
  if (step.forTurn) {
    game.turn.notTrading.push(seat);
  }
  if (step.type === 'ACCEPT' && !game.answersAtOnce) {
    return deal(game, { seat, ...bid });
  }
  game.bids.push(...(bid ? [{ seat, give: bid.give, take: bid.take }] : []));
  return bid && !game.answersAtOnce ? [{ task: 'chooseBid', seat: game.seat }] : [];
}

function chooseBid(game, { step }) {
  if (step.type === 'ACCEPT') {
    deal(
      game,
      game.bids.find(({ seat }) => seat === step.partner),
    );
  } else if (game.answersAtOnce) {
    game.agenda = [];
  }
  game.bids = [];
}

export const EFFECTS = {
  settle(game, { step, due }) {
    place(game, step);
    const picks = due.isSecond ? payFor(game, corners[step.at].hexes) : [];
    return [...picks, { task: 'link', corner: step.at }];
  },
  link: (game, { step }) => place(game, step),
  buildFree: (game, { step }) => place(game, step),
  roll: ownMove,
  act: ownMove,
  watchDice(game, { chance: { total } }) {
    if (total !== 7) {
      return [{ task: 'watchCards' }, ...pay(game, yieldOf(game.board, total))];
    }
    const discards = inTurnOrder(game).flatMap((seat) => {
      const count = countOf(handOf(game, seat));
      return times(count > game.house.discardLimit ? Math.floor(count / 2) : 0, {
        task: 'discard',
        seat,
      });
    });
    return [...discards, { task: 'moveVillain' }];
  },
  watchCards: () => [],
  watchFog: () => [],
  pick: (game, { step, due }) =>
    transfer(game.bank, handOf(game, due.seat), { [step.resource]: 1 }),
  discard: (game, { step, due }) =>
    transfer(handOf(game, due.seat), game.bank, { [step.resource]: 1 }),
  moveVillain(game, { step, chance }) {
    if (step.type === 'PIRATE_TO_FRAME') {
      game.board.pirate = null;
      return [];
    }
    game.board[step.type === 'MOVE_ROBBER' ? 'robber' : 'pirate'] = step.hex;
    const victims = rivalsAt(game, step.hex).filter((seat) => countOf(handOf(game, seat)) > 0);
    if (victims.length === 1) {
      rob(game, victims[0], chance);
    }
    return victims.length > 1 ? [{ task: 'steal', victims }] : [];
  },
  steal: (game, { step, chance }) => rob(game, step.from, chance),
  answerOffer,
  chooseBid,
};
