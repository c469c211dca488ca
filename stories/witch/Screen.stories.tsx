import type { Meta, StoryObj } from '@storybook/html';
import { createStandIn, DEFAULT_THEME, witch } from '../../machines/witch';
import type { WitchTypes } from '../../machines/witch';
import { entry } from '../../src/witch/entry';
import { witchModule } from '../../src/witch/module';
import page from '../../src/witch/page';
import { playable } from '../playable';
import { replayed } from '../replay';
import type { ReplayArgs, Script } from '../replay';

async function twoPlayers(): Promise<Script<WitchTypes>> {
  const seed = 7;
  const choice = { theme: DEFAULT_THEME, level: 'hardTiles', players: 2 };
  const theme = await witchModule.load(choice);
  const setup = await witchModule.deal(theme, choice, { seed, isFixed: true });
  const { watch, choose } = createStandIn(seed);
  return { game: witch, setup, seed, standIn: choose, onView: watch };
}

export default {
  title: 'witch/Screen',
  ...replayed(witchModule, twoPlayers),
} satisfies Meta<ReplayArgs>;

type Story = StoryObj<ReplayArgs>;

export const Playable = playable(page, entry.title);
export const Start: Story = { args: { state: 'flip.first' } };
export const NoMatch: Story = { args: { state: 'match.unlike' } };
export const Asking: Story = { args: { state: 'identify.asking' } };
export const Named: Story = { args: { state: 'identify.right', fromMove: 30 } };
export const Peeking: Story = { args: { state: 'bonus.peeking' } };
export const Swapping: Story = { args: { state: 'bomb.swapping' } };
export const Won: Story = { args: { state: 'won' } };
