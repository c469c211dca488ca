import type { Meta, StoryObj } from '@storybook/html';
import { TableScreen } from '../../../src/islands/table/TableScreen';
import { replayed } from '../../replay';
import type { ReplayArgs } from '../../replay';
import { atTheTable } from '../scripts';

export default {
  title: 'islands/table/TableScreen',
  ...replayed(TableScreen, atTheTable),
} satisfies Meta<ReplayArgs>;

type Story = StoryObj<ReplayArgs>;

export const UnderFog: Story = { args: { state: 'fog.hanging' } };
export const Rolled: Story = { args: { state: 'dice.resting.producing', fromMove: 25 } };
export const FogCleared: Story = { args: { state: 'fog.cleared' } };
