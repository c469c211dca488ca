import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { Desk } from '../../../src/app/desk/Desk';
import type { DeskProps } from '../../../src/app/desk/Desk';
import { mount } from '../../mount';
import { deskView } from './sample';

export default {
  title: 'app/desk/Desk',
  render: mount(Desk),
  args: { title: 'Wheel Of Town', view: deskView(), onAct: fn() },
} satisfies Meta<DeskProps>;

type Story = StoryObj<DeskProps>;

export const OnTheProjector: Story = {};
export const WithTheAnswer: Story = {
  args: { view: deskView({ showsSecrets: true }), answers: { areShown: true, onChange: fn() } },
};
export const AfterTheGame: Story = { args: { view: deskView({ isOver: true }) } };
