import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { usualChoice } from '../../../src/wheel/choice';
import { ShowSetup } from '../../../src/wheel/setup/ShowSetup';
import type { ShowSetupProps } from '../../../src/wheel/setup/ShowSetup';
import { onSet, SIX_SEATS } from '../scenes';

export default {
  title: 'wheel/setup/ShowSetup',
  render: onSet(ShowSetup, '46em'),
  args: { choice: usualChoice(), onChoice: fn() },
} satisfies Meta<ShowSetupProps>;

type Story = StoryObj<ShowSetupProps>;

export const FullShowForSix: Story = {
  args: { choice: { ...usualChoice(), format: 'full', seats: SIX_SEATS.seats } },
};
