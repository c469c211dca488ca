import type { Meta, StoryObj } from '@storybook/html';
import { GESTURES, HostFigure } from '../../../src/wheel/hosts/HostFigure';
import type { HostFigureProps } from '../../../src/wheel/hosts/HostFigure';
import { mount } from '../../mount';

export default {
  title: 'wheel/hosts/HostFigure',
  render: mount(HostFigure, 'stage'),
  args: { who: 'pat', gesture: 'idle' },
  argTypes: {
    who: { control: 'inline-radio', options: ['pat', 'vanna'] },
    gesture: { control: 'inline-radio', options: GESTURES },
  },
} satisfies Meta<HostFigureProps>;

type Story = StoryObj<HostFigureProps>;

export const Idle: Story = {};
export const Talking: Story = { args: { gesture: 'talk' } };
export const Consoling: Story = { args: { gesture: 'console' } };
export const Pointing: Story = { args: { who: 'vanna', gesture: 'point' } };
export const Cheering: Story = { args: { who: 'vanna', gesture: 'cheer' } };
