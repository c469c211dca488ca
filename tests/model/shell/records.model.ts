import { expect } from 'vitest';
import { defineModel } from '../harness/model';
import { expectToTake, kindOf } from '../harness/side-chart';
import { recordsGame } from './boards';

function after({ shows, isOnlyToWatch }, step, hasGame) {
  const watching = { shows: 'nothing', does: 'watch a record' };
  const playing = { shows: 'nothing', does: 'play a record' };
  return {
    READ: { shows: 'wait', isOnlyToWatch: step.isOnlyToWatch },
    DELETE: { shows: 'delete?' },
    'done read': isOnlyToWatch ? watching : { shows: 'offer' },
    'error read': { shows: 'refusal' },
    WATCH: watching,
    PLAY_ON: hasGame ? { shows: 'replace?' } : playing,
    CONFIRM: shows === 'delete?' ? { shows: 'list', does: 'delete save.old' } : playing,
    CANCEL: { shows: shows === 'replace?' ? 'offer' : 'list' },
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
    searches: [{ name, setup: null, differBy: ({ context }) => context.isOnlyToWatch }],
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
      'records.handedOver': showing('nothing', []),
    },
  });

export default [recordsModel('a game in progress', true), recordsModel('no game to lose', false)];
