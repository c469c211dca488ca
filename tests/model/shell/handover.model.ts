import { expect } from 'vitest';
import { defineModel } from '../harness/model';
import { expectToTake } from '../harness/side-chart';
import { handoverGame } from './boards';

/** Who has been asked to take the device, and whose hand is open. */
function after({ asked, open }, { type, awaited, turn }) {
  if (type === 'SHOW_HAND') {
    return { asked: null, open: asked };
  }
  const stays = type === 'GAME_CHANGED' && (awaited ?? turn) === (asked ?? open);
  return stays ? { asked, open } : { asked: awaited ?? null, open: null };
}

export default [
  defineModel({
    name: 'handover',
    game: handoverGame,
    searches: [
      { name: 'two people and a bot', setup: null, differBy: ({ context }) => context.holder },
    ],
    playOuts: [{ name: 'a long evening', setup: null, mostSteps: 300 }],
    account: {
      open: () => ({ asked: null, open: null }),
      update: ({ expected, step }) => after(expected, step),
    },
    states: {
      'handover.table'({ expected, actor, legalMoves }) {
        expect([expected, actor.context.holder]).toEqual([{ asked: null, open: null }, null]);
        expectToTake(legalMoves, ['GAME_CHANGED', 'OTHER_GAME']);
      },
      'handover.covered'({ expected, actor, legalMoves }) {
        expect(expected).toEqual({ asked: actor.context.holder, open: null });
        expectToTake(legalMoves, ['GAME_CHANGED', 'OTHER_GAME', 'SHOW_HAND']);
      },
      'handover.holding'({ expected, actor, legalMoves }) {
        expect(expected).toEqual({ asked: null, open: actor.context.holder });
        expectToTake(legalMoves, ['GAME_CHANGED', 'OTHER_GAME']);
      },
    },
  }),
];
