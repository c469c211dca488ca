import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { People } from '../../../src/room/people/People';
import type { PeopleProps } from '../../../src/room/people/People';
import { mount } from '../../mount';
import { A_CLASS, BEN, IN_PLAY, stateOf, TWO_PEOPLE } from '../sample';

export default {
  title: 'room/people/People',
  render: mount(People),
  args: { state: stateOf(TWO_PEOPLE), onCommand: fn() },
} satisfies Meta<PeopleProps>;

type Story = StoryObj<PeopleProps>;

export const TwoPeople: Story = {};
export const AClassInSixTeams: Story = { args: { state: stateOf(A_CLASS) } };
export const InAGame: Story = { args: { state: stateOf(IN_PLAY) } };
export const WithAStandIn: Story = {
  args: { state: stateOf({ ...IN_PLAY, stoodIn: [1] }, BEN.id) },
};
