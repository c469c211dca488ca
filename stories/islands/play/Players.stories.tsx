import type { Meta, StoryObj } from '@storybook/html';
import { Players } from '../../../src/islands/play/Players';
import type { PlayersProps } from '../../../src/islands/play/Players';
import { mountThemed } from '../themed';
import { sightAfter } from './sample';

const sight = sightAfter(30);

export default {
  title: 'islands/play/Players',
  render: mountThemed(Players, { width: '18em' }),
  args: { sight, isLive: true },
} satisfies Meta<PlayersProps>;

type Story = StoryObj<PlayersProps>;

export const BotThinking: Story = { args: { sight: sightAfter(30, 1) } };
export const WithAwards: Story = {
  args: {
    sight: {
      ...sight,
      position: {
        ...sight.position,
        players: sight.position.players.map((player, seat) => ({
          ...player,
          ...(seat === 0 ? { route: 5 } : { knights: 3 }),
        })),
        routeHolder: 0,
        armyHolder: 1,
      },
    },
  },
};
