import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { READ_ONLY } from '../../../machines/kit';
import { USUAL_CHOICE } from '../../../src/wheel/setup/choice';
import { TitleScreen } from '../../../src/wheel/setup/TitleScreen';
import type { TitleScreenProps } from '../../../src/wheel/setup/TitleScreen';
import { onSet, SIX_SEATS } from '../scenes';

export default {
  title: 'wheel/setup/TitleScreen',
  render: onSet(TitleScreen),
  args: {
    choice: USUAL_CHOICE,
    onChange: fn(),
    onStart: fn(),
  },
} satisfies Meta<TitleScreenProps>;

type Story = StoryObj<TitleScreenProps>;

export const Title: Story = {};
export const FullShowForSix: Story = {
  args: { choice: { ...USUAL_CHOICE, format: 'full', seats: SIX_SEATS.seats } },
};
export const ReadOnly: Story = { args: { whyReadOnly: READ_ONLY } };
