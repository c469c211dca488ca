import type { Meta, StoryObj } from '@storybook/html';
import { forgetKey, keepKey } from '../../src/room/visit/keys';
import { ownServer } from '../../src/room/visit/links';
import { JoinByCode } from '../../src/room/JoinByCode';
import type { JoinByCodeProps } from '../../src/room/JoinByCode';
import { mount } from '../mount';
import { CODE } from './sample';

export default {
  title: 'room/JoinByCode',
  render: mount(JoinByCode, 'stage'),
  args: {},
} satisfies Meta<JoinByCodeProps>;

type Story = StoryObj<JoinByCodeProps>;

export const Empty: Story = {};
export const Mistyped: Story = { args: { mistyped: 'K7PX' } };
export const WithKnownRooms: Story = {
  beforeEach: () => {
    const address = { server: ownServer(), code: CODE };
    keepKey(address, { game: 'witch' });
    return () => forgetKey(address);
  },
};
