import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { RoomDesk } from '../../../src/room/play/RoomDesk';
import type { RoomDeskProps } from '../../../src/room/play/RoomDesk';
import { mount } from '../../mount';
import { deskView } from '../../app/desk/sample';
import { ADA, BIG_SCREEN, member } from '../sample';

export default {
  title: 'room/play/RoomDesk',
  render: mount(RoomDesk, 'stage'),
  args: {
    title: 'Wheel Of Town',
    view: deskView(),
    you: member(0, 'Ada', null),
    position: { game: 1, seen: 5 },
    isConnected: true,
    onRequest: fn(),
    onClose: fn(),
  },
} satisfies Meta<RoomDeskProps>;

type Story = StoryObj<RoomDeskProps>;

export const OnTheHostsPhone: Story = {};
export const ForAHostWhoPlays: Story = { args: { you: ADA } };
export const OnTheBigScreen: Story = { args: { you: BIG_SCREEN } };
