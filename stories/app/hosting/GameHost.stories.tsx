import type { Meta, StoryObj } from '@storybook/html';
import { expect, fn } from 'storybook/test';
import { hostGame } from '../../../src/app/hosting/GameHost';
import type { GamePageProps } from '../../../src/app/routing/games';
import { witchModule } from '../../../src/witch/module';
import { mount } from '../../mount';

export default {
  title: 'app/hosting/GameHost',
  render: mount(hostGame(witchModule), 'stage'),
  args: { title: "Who's That Witch?", query: new URLSearchParams('seed=1'), onInspect: fn() },
  argTypes: { query: { control: false } },
} satisfies Meta<GamePageProps>;

export const HowToPlay: StoryObj<GamePageProps> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(
      await canvas.findByRole('button', { name: 'How to play' }, { timeout: 30_000 }),
    );
    await expect(canvas.getByRole('dialog', { name: 'How to play' })).toBeVisible();
  },
};
