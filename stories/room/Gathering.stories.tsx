import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { Gathering } from '../../src/room/Gathering';
import type { GatheringProps } from '../../src/room/Gathering';
import { mount } from '../mount';
import { A_CLASS, ADA, BEN, BIG_SCREEN, CODE, LINK, stateOf, TWO_PEOPLE } from './sample';

export default {
  title: 'room/Gathering',
  render: mount(Gathering, 'stage'),
  args: { state: stateOf(TWO_PEOPLE), code: CODE, link: LINK, onCommand: fn() },
} satisfies Meta<GatheringProps>;

type Story = StoryObj<GatheringProps>;

export const TwoPeople: Story = {};
export const AGuest: Story = { args: { state: stateOf(TWO_PEOPLE, BEN.id) } };
export const HostAway: Story = {
  args: {
    state: stateOf({ ...TWO_PEOPLE, members: [{ ...ADA, isConnected: false }, BEN] }, BEN.id),
  },
};
export const AClassInSixTeams: Story = { args: { state: stateOf(A_CLASS) } };
export const TheSharedScreen: Story = { args: { state: stateOf(A_CLASS, BIG_SCREEN.id) } };
export const Locked: Story = { args: { state: stateOf({ ...TWO_PEOPLE, isLocked: true }) } };
