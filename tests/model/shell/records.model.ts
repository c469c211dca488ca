import { expect } from 'vitest';
import { defineModel } from '../harness/model';
import { expectToTake, kindOf } from '../harness/side-chart';
import { recordsGame } from './boards';

function after({ shows, purpose }, step, hasGame) {
  const watching = { shows: 'nothing', does: 'watch a record' };
  const playing = { shows: 'nothing', does: 'play a record' };
  const makingWay = hasGame ? { shows: 'replace?' } : playing;
  return {
    READ: { shows: 'wait', purpose: step.purpose },
    DELETE: { shows: 'delete?' },
    'done read': { watch: watching, play: makingWay, ask: { shows: 'offer' } }[purpose],
    'error read': { shows: 'refusal' },
    WATCH: watching,
    PLAY_ON: makingWay,
    CONFIRM: shows === 'delete?' ? { shows: 'deletion' } : playing,
    'done delete': { shows: 'list', does: 'list without save.old' },
    'error delete': { shows: 'refusal' },
    CANCEL: { shows: 'list' },
  }[kindOf(step)];
}

const showing =
  (shows, takes) =>
  ({ expected, legalMoves }) => {
    expect(expected.shows).toBe(shows);
    expectToTake(legalMoves, takes);
  };

const recordsModel = (name, hasGame) =>
  defineModel({
    name: 'records',
    game: recordsGame(hasGame),
    searches: [{ name, setup: null, differBy: ({ context }) => context.purpose }],
    account: {
      open: () => ({ shows: 'list' }),
      update: ({ expected, step }) => after(expected, step, hasGame),
    },
    always({ snapshot: { context }, expected, cues }) {
      expect(cues.map(({ type }) => type)).toEqual(expected.does ? [expected.does] : []);
      expect(context.problem !== null).toBe(expected.shows === 'refusal');
    },
    states: {
      'records.listing': showing('list', ['READ', 'DELETE']),
      'records.reading': showing('wait', ['done read', 'error read']),
      'records.refused': showing('refusal', ['CANCEL']),
      'records.offering': showing('offer', ['WATCH', 'PLAY_ON', 'CANCEL']),
      'records.confirmingPlayOn': showing('replace?', ['CONFIRM', 'CANCEL']),
      'records.confirmingDelete': showing('delete?', ['CONFIRM', 'CANCEL']),
      'records.deleting': showing('deletion', ['done delete', 'error delete']),
      'records.handedOver': showing('nothing', []),
    },
  });

export default [
  recordsModel('a game that is not saved', true),
  recordsModel('no game to lose', false),
];
