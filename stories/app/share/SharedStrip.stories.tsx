import type { Meta, StoryObj } from '@storybook/html';
import { SharedStrip } from '../../../src/app/share/SharedStrip';
import type { SharedStripProps } from '../../../src/app/share/SharedStrip';
import { mount } from '../../mount';

export default {
  title: 'app/share/SharedStrip',
  render: mount(SharedStrip),
  args: { name: 'Spelling', isKept: async () => false, keep: async () => undefined },
} satisfies Meta<SharedStripProps>;

type Story = StoryObj<SharedStripProps>;

export const Offered: Story = {};
export const Kept: Story = { args: { isKept: async () => true } };
