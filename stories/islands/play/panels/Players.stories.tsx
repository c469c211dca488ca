import type { Meta, StoryObj } from '@storybook/html';
import { Players } from '../../../../src/islands/play/panels/Players';
import type { PlayersProps } from '../../../../src/islands/play/panels/Players';
import { mountThemed } from '../../themed';
import { viewAfter } from '../sample';

const view = viewAfter(30);

export default {
  title: 'islands/play/panels/Players',
  render: mountThemed(Players, { width: '18em' }),
  args: { view, isLive: true },
} satisfies Meta<PlayersProps>;

type Story = StoryObj<PlayersProps>;

export const BotThinking: Story = { args: { view: viewAfter(30, 1) } };
export const WithAwards: Story = {
  args: {
    view: {
      ...view,
      position: {
        ...view.position,
        players: view.position.players.map((player, seat) => ({
          ...player,
          ...(seat === 0 ? { route: 5 } : { knights: 3 }),
        })),
        routeHolder: 0,
        armyHolder: 1,
      },
    },
  },
};
