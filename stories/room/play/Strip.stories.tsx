import type { Meta, StoryObj } from '@storybook/html';
import { seatCardsOf } from '../../../src/room/people/seats';
import { Strip } from '../../../src/room/play/Strip';
import type { StripProps } from '../../../src/room/play/Strip';
import { mount } from '../../mount';
import { A_CLASS, ADA, BEN, IN_PLAY, tableFor } from '../sample';

const TABLE = tableFor(0);

export default {
  title: 'room/play/Strip',
  render: mount(Strip, 'stage'),
  args: { cards: seatCardsOf(IN_PLAY, TABLE), yourSeat: 0, now: () => 0 },
} satisfies Meta<StripProps>;

type Story = StoryObj<StripProps>;

export const YourTurn: Story = {};
export const Watching: Story = { args: { yourSeat: null } };
export const TurnTimer: Story = {
  args: { cards: seatCardsOf(IN_PLAY, { ...TABLE, deadlines: [25_000, null] }) },
};
export const NotConnected: Story = {
  args: {
    cards: seatCardsOf({ ...IN_PLAY, members: [ADA, { ...BEN, isConnected: false }] }, TABLE),
  },
};
export const WithAStandIn: Story = {
  args: { cards: seatCardsOf({ ...IN_PLAY, stoodIn: [1] }, TABLE) },
};
export const SixTeams: Story = { args: { cards: seatCardsOf(A_CLASS, null) } };
export const Reconnecting: Story = {
  args: { alert: 'The server cannot be reached. Reconnecting…' },
};
