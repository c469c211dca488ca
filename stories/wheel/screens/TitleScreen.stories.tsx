import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { usualChoice } from '../../../src/wheel/choice';
import { TitleScreen } from '../../../src/wheel/screens/TitleScreen';
import type { TitleScreenProps } from '../../../src/wheel/screens/TitleScreen';
import { press } from '../../press';
import { onSet, SIX_SEATS } from '../scenes';

export default {
  title: 'wheel/screens/TitleScreen',
  render: onSet(TitleScreen),
  args: {
    choice: usualChoice(),
    onChoice: fn(),
    onStart: fn(),
  },
} satisfies Meta<TitleScreenProps>;

type Story = StoryObj<TitleScreenProps>;

export const Title: Story = {};
export const FullShowForSix: Story = {
  args: { choice: { ...usualChoice(), format: 'full', seats: SIX_SEATS.seats } },
};
export const Settings: Story = { play: press('Settings') };
