import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { GameCard } from '../../../src/app/home/GameCard';
import { GAMES } from '../../../src/app/routing/games';
import { mount } from '../../mount';

type Props = ComponentProps<typeof GameCard>;

export default {
  title: 'app/home/GameCard',
  render: mount<Props>((props) => (
    <div style={{ 'max-width': '26rem' }}>
      <GameCard {...props} />
    </div>
  )),
  args: { game: GAMES[0] },
  argTypes: {
    game: {
      control: 'inline-radio',
      options: GAMES.map(({ id }) => id),
      mapping: Object.fromEntries(GAMES.map((game) => [game.id, game])),
    },
  },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
export const WithASave: StoryObj<Props> = {
  args: {
    save: {
      game: 'witch',
      query: '',
      moveCount: 24,
      playTime: 190_000,
      savedAt: 0,
      isFinished: false,
    },
  },
};
