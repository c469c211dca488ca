import type { Meta, StoryObj } from '@storybook/html';
import { islandsModule } from '../../../src/islands/module';
import { replayed } from '../../replay';
import type { ReplayArgs } from '../../replay';
import { atTheTable } from '../scripts';

export default {
  title: 'islands/table/TableScreen',
  ...replayed(islandsModule, atTheTable),
} satisfies Meta<ReplayArgs>;

type Story = StoryObj<ReplayArgs>;

export const UnderFog: Story = { args: { state: 'fog.hanging' } };
export const Rolled: Story = { args: { state: 'dice.resting.producing', fromMove: 25 } };
export const FogCleared: Story = { args: { state: 'fog.cleared' } };
