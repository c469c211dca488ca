import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { createHints } from '../../../src/islands/play/hint/hints';
import { Prompts } from '../../../src/islands/play/Prompts';
import type { PromptsProps } from '../../../src/islands/play/Prompts';
import { createTurn } from './sample';
import { mountStaged } from './dialogs/staged';

type Args = Pick<PromptsProps, 'prompt' | 'onLift' | 'onNewGame'>;

function InATurn(props: Args): JSX.Element {
  const { view, sight, controls } = createTurn('action');
  const hints = createHints(view, sight, controls);
  return (
    <Prompts
      {...props}
      sight={sight()}
      snapshot={view.snapshot()}
      controls={controls}
      hints={hints}
    />
  );
}

export default {
  title: 'islands/play/Prompts',
  render: mountStaged(InATurn),
  args: { prompt: 'trade', onLift: fn(), onNewGame: fn() },
  argTypes: {
    prompt: { control: 'inline-radio', options: ['trade', 'monopoly', 'cover', 'newGame'] },
  },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const TradeWithHints: Story = {};
