import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { EndScreen } from '../../../../src/islands/play/results/EndScreen';
import { mountStaged } from '../dialogs/staged';
import { view } from './finished';

type Props = ComponentProps<typeof EndScreen>;

export default {
  title: 'islands/play/results/EndScreen',
  render: mountStaged(EndScreen),
} satisfies Meta<Props>;

export const TwoBots: StoryObj<Props> = {
  args: {
    view,
    onNewGame: fn(),
    onPlayAgain: fn(),
    onClose: fn(),
  },
};
