import { expect } from 'vitest';
import { islandsGame, playOf, questionIn } from '../../../machines/islands';
import { defineModel } from '../harness/model';
import { accountAfter, allDueIn, dueIn, openAccount } from './account/agenda';
import { CHOICES } from './account/choices';
import { pointsOf } from './account/standings';
import { playOuts, searches } from './play-paths';

/** The call of a stalemate is no answer to a question, and has a model of its own. */
const answers = (moves) => moves.filter(({ type }) => type !== 'STALEMATE');
const sorted = (moves) =>
  answers(moves)
    .map((move) => JSON.stringify(move))
    .sort();

function chanceIn(snapshot) {
  const { dice, log } = playOf(snapshot);
  return {
    total: dice && dice[0] + dice[1],
    loot: log.findLast(({ type }) => type === 'stole')?.secret,
  };
}

/** The account has this task due, from the same seats, and allows each the very same moves. */
function waitingFor(task) {
  return ({ snapshot, expected }) => {
    const all = allDueIn(expected);
    expect(dueIn(expected).task).toBe(task);
    expect(islandsGame.viewFor(snapshot, null).toMove).toEqual(all.map(({ seat }) => seat));
    for (const due of all) {
      const { moves } = islandsGame.viewFor(snapshot, due.seat);
      expect(sorted(moves)).toEqual(sorted(CHOICES[due.task](expected, due)));
    }
  };
}

function pausedTo(task) {
  return ({ snapshot, legalMoves, expected }) => {
    expect([dueIn(expected).task, answers(legalMoves)]).toEqual([task, []]);
    expect(snapshot.pause).not.toBeNull();
  };
}

function trading(task) {
  return (seen) => {
    const bySeat = (bids) => bids.toSorted((one, other) => one.seat - other.seat);
    waitingFor(task)(seen);
    expect(bySeat(playOf(seen.snapshot).offer.bids)).toMatchObject(bySeat(seen.expected.bids));
  };
}

/** A child machine has the game, for one of these tasks. */
function lentFor(...tasks) {
  return ({ actor, expected }) => {
    expect(tasks).toContain(dueIn(expected).task);
    expect(actor.children).toHaveLength(1);
  };
}

const isOpening = ({ agenda }) => agenda.some(({ task }) => task === 'beginTurn');

export default defineModel({
  name: 'play',
  game: islandsGame,
  searches,
  playOuts,
  account: {
    open: ({ setup }) => openAccount(setup),
    update: ({ expected, step, snapshot }) => accountAfter(expected, step, chanceIn(snapshot)),
  },
  always({ snapshot, before, expected, cues }) {
    const { position, log, offer } = playOf(snapshot);
    const { board, bank, deck, players, seat, routeHolder, armyHolder } = expected;
    expect(position).toMatchObject({ board, bank, deck, players, seat, routeHolder, armyHolder });
    expect(islandsGame.scores(snapshot)).toEqual(
      players.map((_, each) => pointsOf(expected, each)),
    );
    expect(islandsGame.isFinished(snapshot)).toBe(dueIn(expected).task === 'celebrate');
    expect(offer !== null).toBe(['answerOffer', 'chooseBid'].includes(dueIn(expected).task));
    expect(cues).toEqual(log.slice(before ? playOf(before).log.length : 0));
    if (before && questionIn(before) === undefined && playOf(before).dice !== null) {
      expect(log.findLast(({ type }) => type === 'rolled')).toMatchObject({
        dice: playOf(before).dice,
      });
    }
  },
  states: {
    'islands.play': ({ actor }) =>
      expect(actor.children).toMatchObject([{ chart: 'islands-play' }]),

    'islands-play.opening': ({ expected }) => expect(isOpening(expected)).toBe(true),
    'islands-play.turn': ({ expected }) => expect(isOpening(expected)).toBe(false),
    'islands-play.won'({ legalMoves, cues, expected }) {
      expect([dueIn(expected).task, legalMoves]).toEqual(['celebrate', []]);
      expect(cues.at(-1)).toEqual({ type: 'won', seat: expected.seat });
    },

    'islands-opening.settling': waitingFor('settle'),
    'islands-opening.linking': waitingFor('link'),
    'islands-opening.windfall': lentFor('watchFog', 'pick'),

    'islands-turn.choosing.beforeRoll': waitingFor('roll'),
    'islands-turn.choosing.acting': waitingFor('act'),
    'islands-turn.rolling'(seen) {
      pausedTo('watchDice')(seen);
      expect(seen.cues, 'The result is not told until the dice land').toEqual([]);
    },
    'islands-turn.producing': pausedTo('watchCards'),
    'islands-turn.roadBuilding': waitingFor('buildFree'),
    'islands-turn.windfall': lentFor('watchFog', 'pick'),
    'islands-turn.robbery': lentFor('discard', 'moveVillain', 'steal'),
    'islands-turn.trading': lentFor('answerOffer', 'chooseBid'),

    'islands-windfall.revealing': pausedTo('watchFog'),
    'islands-windfall.picking': waitingFor('pick'),

    'islands-robbery.discarding': waitingFor('discard'),
    'islands-robbery.moving': waitingFor('moveVillain'),
    'islands-robbery.choosingVictim': waitingFor('steal'),

    'islands-trade.replying': trading('answerOffer'),
    'islands-trade.choosing': trading('chooseBid'),
  },
});
