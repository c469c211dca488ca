import type { Meta, StoryObj } from '@storybook/html';
import { Card } from '../../src/room/Card';
import type { CardProps } from '../../src/room/Card';
import { mount } from '../mount';

export default {
  title: 'room/Card',
  render: mount(Card, 'stage'),
  args: { title: 'Room K7PXC3', children: 'One question or message.' },
} satisfies Meta<CardProps>;

type Story = StoryObj<CardProps>;

export const Default: Story = {};
