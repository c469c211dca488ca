import type { Meta, StoryObj } from '@storybook/html';
import { DockFrame } from '../../../src/inspector/layout/DockFrame';
import type { DockFrameProps } from '../../../src/inspector/layout/DockFrame';
import { besideAGame } from '../../room';

export default {
  title: 'inspector/layout/DockFrame',
  render: besideAGame(DockFrame),
  args: { children: 'The inspector goes here.' },
} satisfies Meta<DockFrameProps>;

type Story = StoryObj<DockFrameProps>;

export const BesideAGame: Story = {};
