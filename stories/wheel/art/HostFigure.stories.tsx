import type { Meta, StoryObj } from '@storybook/html';
import { GESTURES, HostFigure } from '../../../src/wheel/art/HostFigure';
import type { HostFigureProps } from '../../../src/wheel/art/HostFigure';
import { onSet } from '../scenes';

export default {
  title: 'wheel/art/HostFigure',
  render: onSet(HostFigure, '14em'),
  args: { who: 'pat', gesture: 'talk' },
  argTypes: {
    who: { control: 'inline-radio', options: ['pat', 'vanna'] },
    gesture: { control: 'inline-radio', options: GESTURES },
  },
} satisfies Meta<HostFigureProps>;

type Story = StoryObj<HostFigureProps>;

export const Talking: Story = {};
