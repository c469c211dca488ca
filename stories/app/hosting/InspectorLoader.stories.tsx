import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import type { Match } from '../../../machines/kit';
import { InspectorLoader } from '../../../src/app/hosting/InspectorLoader';
import { besideAGame } from '../../room';
import { witchMatch } from '../sample';

interface Args {
  /** What the inspector meets when it reads the match's log, if anything. */
  readonly fault: string;
  readonly onClose: () => void;
}

function matchWith(fault: string): Match {
  function log(): never {
    throw new Error(fault);
  }
  return fault ? { ...witchMatch(), log } : witchMatch();
}

export default {
  title: 'app/hosting/InspectorLoader',
  render: (args) => {
    const match = matchWith(args.fault);
    return besideAGame(InspectorLoader)({
      match,
      seat: 0,
      usesStately: false,
      onClose: args.onClose,
    });
  },
  args: { fault: '', onClose: fn() },
} satisfies Meta<Args>;

export const Open: StoryObj<Args> = {};
export const Stopped: StoryObj<Args> = { args: { fault: 'The log could not be read.' } };
