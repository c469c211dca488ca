import { expect } from 'vitest';
import { defineModel } from '../harness/model';
import { expectToTake, kindOf } from '../harness/side-chart';
import { lobbyGame } from './boards';

const AT_ANY_TIME = ['NEW_GAME', 'OPEN', 'OVERTAKEN'];

function after(was, step) {
  const changes = {
    NEW_GAME: { doing: 'loading', choice: step.choice },
    OPEN: { doing: 'playing', hasMatch: true },
    OVERTAKEN: { doing: 'asking whose game', hasMatch: true },
    TAKE_THEIRS: { doing: 'playing' },
    KEEP_OURS: { doing: 'playing' },
    RETRY: { doing: 'loading' },
    DISMISS: { doing: 'playing' },
    CONFIRM: { doing: 'dealing' },
    CANCEL: { doing: 'playing' },
    'done load': { doing: was.isInProgress ? 'asking to give it up' : 'dealing' },
    'done deal': { doing: 'playing', hasMatch: true },
    'error load': { doing: 'apologising' },
    'error deal': { doing: 'apologising' },
  };
  return { ...was, ...changes[kindOf(step)] };
}

const lobbyModel = (name, hasMatch, isInProgress) =>
  defineModel({
    name: 'lobby',
    game: lobbyGame(hasMatch, isInProgress),
    searches: [{ name, setup: null, differBy: ({ context }) => context.hasMatch }],
    account: {
      open: () => ({
        doing: hasMatch ? 'playing' : 'loading',
        choice: 'easy',
        hasMatch,
        isInProgress,
      }),
      update: ({ expected, step }) => after(expected, step),
    },
    always({ snapshot: { context }, expected }) {
      expect([context.choice, context.hasMatch]).toEqual([expected.choice, expected.hasMatch]);
      expect(context.problem?.causes).toEqual(
        expected.doing === 'apologising' ? ['A sample failure'] : undefined,
      );
    },
    states: {
      'lobby.loading'({ expected, legalMoves }) {
        expect(expected.doing).toBe('loading');
        expectToTake(legalMoves, [...AT_ANY_TIME, 'done load', 'error load']);
      },
      'lobby.dealing'({ expected, actor, legalMoves }) {
        expect([expected.doing, actor.context.content]).toEqual(['dealing', 'a theme']);
        expectToTake(legalMoves, [...AT_ANY_TIME, 'done deal', 'error deal']);
      },
      'lobby.confirming'({ expected, legalMoves }) {
        expect(expected.doing).toBe('asking to give it up');
        expectToTake(legalMoves, [...AT_ANY_TIME, 'CONFIRM', 'CANCEL']);
      },
      'lobby.playing'({ expected, actor, legalMoves }) {
        expect(actor.context.content).toBeNull();
        expect(expected).toMatchObject({ doing: 'playing', hasMatch: true });
        expectToTake(legalMoves, [...AT_ANY_TIME]);
      },
      'lobby.overtaken'({ expected, legalMoves }) {
        expect(expected.doing).toBe('asking whose game');
        expectToTake(legalMoves, [...AT_ANY_TIME, 'TAKE_THEIRS', 'KEEP_OURS']);
      },
      'lobby.failed'({ expected, legalMoves }) {
        expect(expected.doing).toBe('apologising');
        // The message can be put away only if there is a match behind it.
        expectToTake(legalMoves, [
          ...AT_ANY_TIME,
          'RETRY',
          ...(expected.hasMatch ? ['DISMISS'] : []),
        ]);
      },
    },
  });

export default [
  lobbyModel('a first visit', false, false),
  lobbyModel('a finished match', true, false),
  lobbyModel('a match in progress', true, true),
];
