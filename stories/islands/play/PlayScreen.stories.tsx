import type { Meta, StoryObj } from '@storybook/html';
import { islandsModule } from '../../../src/islands/module';
import { replayed } from '../../replay';
import type { ReplayArgs } from '../../replay';
import { inPlay } from '../scripts';

const againstBots = () =>
  inPlay([{ name: 'You' }, { name: 'Marlow', bot: 'greedy' }, { name: 'Isla', bot: 'greedy' }]);

export default {
  title: 'islands/play/PlayScreen',
  ...replayed(islandsModule, againstBots),
} satisfies Meta<ReplayArgs>;

type Story = StoryObj<ReplayArgs>;

export const Opening: Story = { args: { state: 'settling', fromMove: 4, awaitsPerson: true } };
export const YourTurn: Story = {
  args: { state: 'choosing.acting', fromMove: 90, awaitsPerson: true },
};
export const BotsTurn: Story = { args: { state: 'choosing.beforeRoll', fromMove: 14 } };
export const MovingTheRobber: Story = { args: { state: 'moving', awaitsPerson: true } };
export const Won: Story = { args: { state: 'won' } };
