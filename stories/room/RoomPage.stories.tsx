import type { Meta, StoryObj } from '@storybook/html';
import type { RoomAddress } from '../../src/room/visit/keys';
import { ownServer } from '../../src/room/visit/links';
import { RoomPage } from '../../src/room/RoomPage';
import { mount } from '../mount';
import { CODE } from './sample';
import { noServer, refusing, roomServer, silence } from './server';

export default {
  title: 'room/RoomPage',
  render: mount(RoomPage, 'stage'),
  args: { server: ownServer(), code: CODE },
} satisfies Meta<RoomAddress>;

type Story = StoryObj<RoomAddress>;

export const Joining: Story = { beforeEach: roomServer({ POST: silence }) };
export const Naming: Story = {
  beforeEach: roomServer({ POST: refusing({ code: 'unknownToken' }) }),
};
export const TryingAgain: Story = { beforeEach: roomServer({ POST: noServer }) };
export const Refused: Story = { beforeEach: roomServer({ POST: refusing({ code: 'roomFull' }) }) };
