import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { HostControls } from '../../../src/room/people/HostControls';
import type { HostControlsProps } from '../../../src/room/people/HostControls';
import { mount } from '../../mount';
import { IN_PLAY, TWO_PEOPLE } from '../sample';

export default {
  title: 'room/people/HostControls',
  render: mount(HostControls),
  args: { room: TWO_PEOPLE, onCommand: fn() },
} satisfies Meta<HostControlsProps>;

type Story = StoryObj<HostControlsProps>;

export const Gathering: Story = {};
export const LockedWithATimer: Story = {
  args: { room: { ...IN_PLAY, isLocked: true, turnSeconds: 30 } },
};
