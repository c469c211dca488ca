import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { TitleScreen } from '../../../src/wheel/screens/TitleScreen';
import type { TitleScreenProps } from '../../../src/wheel/screens/TitleScreen';
import { onSet, sceneAfter } from '../scenes';

export default {
  title: 'wheel/screens/TitleScreen',
  render: onSet(TitleScreen),
  args: {
    players: sceneAfter([]).players,
    roundCount: 3,
    difficulty: 'normal',
    onDifficulty: fn(),
    onStart: fn(),
  },
} satisfies Meta<TitleScreenProps>;

type Story = StoryObj<TitleScreenProps>;

export const Title: Story = {};
