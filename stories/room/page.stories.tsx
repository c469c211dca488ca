import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import RoomsPage from '../../src/room/page';
import { mount } from '../mount';
import { CODE } from './sample';
import { refusing, roomServer } from './server';

type Props = ComponentProps<typeof RoomsPage>;

export default {
  title: 'room/page',
  render: mount<Props>(RoomsPage, 'stage'),
  args: { title: 'Join a room' },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const WithoutACode: Story = {};
export const WithAWrongCode: Story = {
  args: { part: CODE },
  beforeEach: roomServer({ POST: refusing({ code: 'noSuchRoom' }) }),
};
