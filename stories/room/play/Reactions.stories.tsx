import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { seatCardsOf } from '../../../src/room/people/seats';
import { Strip } from '../../../src/room/play/Strip';
import { Reactions } from '../../../src/room/play/Reactions';
import type { ReactionsProps } from '../../../src/room/play/Reactions';
import { mount } from '../../mount';
import { press } from '../../press';
import { IN_PLAY, tableFor } from '../sample';

export default {
  title: 'room/play/Reactions',
  render: mount<ReactionsProps>(
    (props) => (
      <Strip cards={seatCardsOf(IN_PLAY, tableFor(0))} yourSeat={0} now={() => 0}>
        <Reactions {...props} />
      </Strip>
    ),
    'stage',
  ),
  args: { shown: [], onReact: fn() },
} satisfies Meta<ReactionsProps>;

type Story = StoryObj<ReactionsProps>;

export const Quiet: Story = {};
export const Choosing: Story = { play: press('React') };
export const Said: Story = {
  args: {
    shown: [
      { name: 'Ada', reaction: 'applause' },
      { name: 'Ben', reaction: 'oops' },
      { name: 'Cleo', reaction: 'goodGame' },
    ],
  },
};
