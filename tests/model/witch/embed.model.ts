import { expect } from 'vitest';
import { loneGame } from '../../../machines/inspector';
import { embedMachine } from '../../../machines/witch';
import { defineModel } from '../harness/model';
import { expectToTake } from '../harness/side-chart';

const SHOWN_AFTER = { OPEN_SETTINGS: 'the settings', OPEN_HELP: 'the rules', CLOSE: 'the game' };

const showing =
  (shown, takes) =>
  ({ expected, legalMoves }) => {
    expect(expected).toBe(shown);
    expectToTake(legalMoves, takes);
  };

export default defineModel({
  name: 'embedded game',
  game: loneGame({ machine: embedMachine }),
  searches: [{ name: 'a game that has started', setup: null }],
  account: { open: () => 'the game', update: ({ step }) => SHOWN_AFTER[step.type] },
  states: {
    'witch-embed.playing': showing('the game', ['OPEN_SETTINGS', 'OPEN_HELP']),
    'witch-embed.settings': showing('the settings', ['CLOSE']),
    'witch-embed.help': showing('the rules', ['CLOSE']),
  },
});
