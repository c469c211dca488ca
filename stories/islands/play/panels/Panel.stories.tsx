import type { Meta, StoryObj } from '@storybook/html';
import { Panel } from '../../../../src/islands/play/panels/Panel';
import type { PanelProps } from '../../../../src/islands/play/panels/Panel';
import { mountThemed } from '../../themed';

export default {
  title: 'islands/play/panels/Panel',
  render: mountThemed(Panel),
  args: {
    title: 'Harbour rates',
    material: 'parchment',
    children: 'Build at the end of a pier to trade at its rate.',
  },
  argTypes: { material: { control: 'inline-radio', options: ['parchment', 'wood'] } },
} satisfies Meta<PanelProps>;

type Story = StoryObj<PanelProps>;

export const Parchment: Story = {};
export const Wood: Story = { args: { material: 'wood' } };
