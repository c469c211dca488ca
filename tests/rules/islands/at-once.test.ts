/* Discards, picks and answers to an offer, which several seats make at the same time. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  chooseMove,
  hintRequestFor,
  islandsGame,
  isWaitingForOthers,
  playOf,
} from '../../../machines/islands';
import { parseRecord, personToMove } from '../../../machines/kit';
import { alsoAwaited, instruction } from '../../../src/islands/feedback/instructions';
import { taskKey } from '../../../src/islands/play/task-key';
import { openMatch, settle, startMatch } from '../../support/matches';
import { cards, oneTurn, positionWith, startOfTurn } from './positions';

const OFFER = { type: 'OFFER', give: cards({ wood: 1 }), take: cards({ ore: 1 }) };
const COUNTER = { type: 'COUNTER', give: cards({ ore: 1 }), take: cards({ wood: 2 }) };
const [ACCEPT, DECLINE] = [{ type: 'ACCEPT' }, { type: 'DECLINE' }];
const discard = (resource) => ({ type: 'DISCARD', resource });
const take = (resource) => ({ type: 'TAKE', resource });

/** Ann, Bo and Cy. `bots` names the bot in each seat that has one. */
function tableAt(position, { bots = [], choose, ...more } = {}) {
  const start = startOfTurn(positionWith(position), 7);
  const seats = start.seats.map((seat, place) => ({ ...seat, bot: bots[place] }));
  const match = startMatch(oneTurn, { ...start, seats, ...more }, 1, {
    bots: choose && { choose },
  });
  match.pause();
  const view = (seat = null) => oneTurn.viewFor(match.snapshot(), seat);
  const send = (seat, move) => match.send(move, 'inspector', seat);
  return {
    match,
    view,
    refusal: (seat, move) => send(seat, move).refusal?.code,
    hands: () => playOf(match.snapshot()).position.players.map(({ hand }) => hand),
    keyOf: (seat) =>
      taskKey({
        view: view(seat),
        controls: {},
        source: { openCount: () => 0, view: () => view(seat) },
      }),
    make(seat, ...moves) {
      moves.forEach((move) => expect(send(seat, move)).toEqual({ accepted: true }));
      settle(match);
    },
  };
}

function afterSeven(options) {
  const players = [{ hand: { wood: 8 } }, { hand: { ore: 8 } }, { hand: { sheep: 8 } }];
  const table = tableAt({ players, turn: { hasRolled: false } }, options);
  table.make(0, { type: 'ROLL' });
  return table;
}

function afterOffer(options) {
  const players = [{ hand: { wood: 2 } }, { hand: { ore: 1 } }, { hand: { ore: 1 } }];
  const table = tableAt({ players }, options);
  table.make(0, OFFER);
  return table;
}

/** Bots that answer only when they are told to. */
function slowBots() {
  const thoughts = [];
  const choose = (request, signal) =>
    new Promise((resolve) => {
      const finish = async () => resolve(request.moves[0]);
      thoughts.push({ seat: request.view.seat, signal, finish });
    });
  return { thoughts, choose };
}

describe('after a seven', () => {
  test('everyone discards from their own hand, in any order', () => {
    const table = afterSeven();
    expect(table.view().toMove).toEqual([0, 1, 2]);
    expect(table.view(2).moves).toEqual([discard('sheep')]);
    expect(table.refusal(2, discard('wood'))).toBe('handLacks');
    table.make(1, discard('ore'));
    table.make(2, ...Array(4).fill(discard('sheep')));
    expect(table.refusal(2, discard('sheep'))).toBe('notYourSeat');
    table.make(0, ...Array(4).fill(discard('wood')));
    expect(table.view().toMove).toEqual([1]);
    table.make(1, ...Array(3).fill(discard('ore')));
    expect(table.view()).toMatchObject({ toMove: [0], question: 'villain' });
  });

  test('the bots think at once, and one’s move does not interrupt another', async () => {
    const { thoughts, choose } = slowBots();
    const table = afterSeven({ bots: [undefined, 'hard', 'hard'], choose });
    table.match.step();
    table.match.step();
    table.make(0, discard('wood'));
    await thoughts[1].finish();
    table.match.step();
    expect(thoughts.map(({ seat }) => seat)).toEqual([1, 2, 2]);
    expect(thoughts.some(({ signal }) => signal.aborted)).toBe(false);
    expect(table.match.canStep()).toBe(false);
  });

  test.each(['greedy', 'easy', 'hard'])('%s can stand in for any seat', (bot) => {
    const view = afterSeven().view(2);
    const request = { bot, view: hintRequestFor(view).view, moves: view.moves, seed: 1 };
    expect(request.view.seat).toBe(2);
    expect(chooseMove(request)).toEqual(discard('sheep'));
  });

  test('the status line names everyone, and a dialog outlasts a rival’s move', () => {
    const table = afterSeven();
    const key = table.keyOf(1);
    expect(instruction(table.view(), null)).toBe('Ann, Bo and Cy: Discarding…');
    expect(alsoAwaited(table.view(1))).toBe(' Also waiting for Ann and Cy.');
    table.make(0, ...Array(4).fill(discard('wood')));
    expect(instruction(table.view(0), null)).toBe('Bo and Cy: Discarding…');
    expect(table.keyOf(1)).toBe(key);
    table.make(1, discard('ore'));
    expect(table.keyOf(1)).not.toBe(key);
  });
});

describe('picks', () => {
  const owed = (hand) => ({ players: [{ hand }, { picks: 2 }, { picks: 1 }] });

  test('are made at once while every pile could pay them all', () => {
    const table = tableAt(owed({ ore: 16 }));
    expect(table.view().toMove).toEqual([1, 2]);
    table.make(2, take('ore'));
    table.make(1, take('ore'), take('ore'));
    expect(table.hands().slice(1)).toEqual([cards({ ore: 2 }), cards({ ore: 1 })]);
  });

  test('go in turn order if one might run short, and each bot is asked when it is due', () => {
    const choose = () => take('ore');
    const table = tableAt(owed({ ore: 17 }), { bots: [undefined, undefined, 'easy'], choose });
    expect([table.view().toMove, table.match.canStep()]).toEqual([[1], false]);
    table.make(1, take('ore'), take('ore'));
    expect([table.view().toMove, table.match.canStep()]).toEqual([[2], true]);
  });
});

describe('an offer', () => {
  test('is put to every rival, and a shared screen comes to the offerer last', () => {
    const table = afterOffer();
    expect(table.view()).toMatchObject({ toMove: [1, 2, 0], question: 'reply' });
    expect(table.view(0)).toMatchObject({ question: 'counterReply', moves: [DECLINE] });
    expect([0, 1, null].map((seat) => isWaitingForOthers(table.view(seat)))).toEqual([
      true,
      false,
      false,
    ]);
    const holders = [ACCEPT, COUNTER, { ...ACCEPT, partner: 2 }].map((move) => {
      const holder = personToMove(table.view());
      table.make(holder, move);
      return holder;
    });
    expect(holders).toEqual([1, 2, 0]);
    expect(table.hands()).toEqual([cards({ ore: 1 }), cards({ ore: 1 }), cards({ wood: 2 })]);
  });

  test('may be closed on the first answer, which alone moves no card', () => {
    const table = afterOffer();
    const keys = [0, 1].map(table.keyOf);
    expect(table.refusal(0, ACCEPT)).toBe('noSuchBid');
    table.make(2, ACCEPT);
    expect(table.hands()[2]).toEqual(cards({ ore: 1 }));
    expect([0, 1].map(table.keyOf)).toEqual(keys);
    expect(table.refusal(2, COUNTER)).toBe('notYourSeat');
    expect(table.refusal(0, COUNTER)).toBe('answerFirst');
    expect(table.refusal(0, { ...ACCEPT, partner: 1 })).toBe('noSuchBid');
    expect(table.refusal(1, { ...ACCEPT, partner: 2 })).toBe('noSuchBid');
    table.make(0, ACCEPT);
    expect(table.hands()[2]).toEqual(cards({ wood: 1 }));
    expect(table.refusal(1, ACCEPT)).toBe('notYourTurn');
  });

  test('closes by itself when all decline', () => {
    const table = afterOffer();
    table.make(2, DECLINE);
    table.make(1, DECLINE);
    expect(table.view()).toMatchObject({ question: 'action', offer: null });
  });

  test('may be withdrawn at any time, which stops the bots', () => {
    const { thoughts, choose } = slowBots();
    const table = afterOffer({ bots: [undefined, 'hard', 'hard'], choose });
    table.match.step();
    table.make(0, DECLINE);
    expect(table.view()).toMatchObject({ question: 'action', offer: null });
    expect([thoughts[0].signal.aborted, table.match.canStep()]).toEqual([true, false]);
  });

  test('cannot be closed on a counter-offer that the offerer cannot pay', () => {
    const table = afterOffer();
    table.make(1, { ...COUNTER, take: cards({ wheat: 1 }) });
    expect(table.view(0).moves).toEqual([DECLINE]);
    expect(table.refusal(0, { ...ACCEPT, partner: 1 })).toBe('cannotPay');
  });

  test('by a bot waits for every answer, and goes to the best', () => {
    const table = afterOffer({ bots: ['hard'], choose: chooseMove });
    table.make(1, COUNTER);
    expect([table.view().toMove, table.match.canStep()]).toEqual([[2], false]);
    table.make(2, ACCEPT);
    table.match.step();
    expect(table.view().log.at(-1)).toMatchObject({ type: 'traded', partner: 2 });
  });

  test('shows a bot that names no partner the deal that it would take', () => {
    const seen = [];
    const choose = ({ view }) => seen.push(view.offer) && ACCEPT;
    const table = afterOffer({ bots: ['easy'], choose });
    table.make(1, { ...COUNTER, take: cards({ wheat: 1 }) });
    table.make(2, COUNTER);
    table.match.step();
    expect(seen).toMatchObject([
      { asking: [2, 1], counter: { give: COUNTER.give, take: COUNTER.take } },
    ]);
    expect(table.hands()[2]).toEqual(cards({ wood: 2 }));
  });
});

describe('a game that was dealt without answersAtOnce', () => {
  test('passes an offer round in turn, until someone takes it', () => {
    const table = afterOffer({ tradesInTurn: true });
    expect(table.view().toMove).toEqual([1]);
    table.make(1, COUNTER);
    expect(table.view().toMove).toEqual([0]);
    table.make(0, DECLINE);
    table.make(2, ACCEPT);
    expect(table.hands()[2]).toEqual(cards({ wood: 1 }));
  });

  test.each(['saved/1/records/islands-finished', 'islands/records/cover-skipped-on-seven'])(
    'goes on from the middle of an offer in %s',
    (name) => {
      const saved = JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
      const record = parseRecord(islandsGame, saved, name);
      const cut = record.moves.findIndex(({ move }) => move.type === 'OFFER') + 1;
      expect(cut).toBeGreaterThan(0);
      const moves = record.moves.slice(0, cut);
      const match = openMatch(islandsGame, { ...record, moves, playTime: moves.at(-1).at });
      expect(islandsGame.viewFor(match.snapshot(), null).toMove).toHaveLength(1);
      for (const { move, by } of record.moves.slice(cut)) {
        settle(match);
        expect(match.send(move, by)).toEqual({ accepted: true });
      }
      const whole = openMatch(islandsGame, record);
      [match, whole].forEach(settle);
      expect(playOf(match.snapshot())).toEqual(playOf(whole.snapshot()));
    },
  );
});
