import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { RoomDialog } from '../../src/room/RoomDialog';
import type { RoomDialogProps } from '../../src/room/RoomDialog';
import { mount } from '../mount';
import { press } from '../press';
import { A_CLASS, BEN, CODE, IN_PLAY, LINK, stateOf } from './sample';

export default {
  title: 'room/RoomDialog',
  render: mount(RoomDialog),
  args: {
    state: stateOf(IN_PLAY),
    code: CODE,
    link: LINK,
    seatLink: `${LINK}?seat=${'0123456789abcdef'.repeat(2)}`,
    onCommand: fn(),
    onClose: fn(),
  },
} satisfies Meta<RoomDialogProps>;

type Story = StoryObj<RoomDialogProps>;

export const TheHost: Story = {};
export const AGuest: Story = { args: { state: stateOf(IN_PLAY, BEN.id) } };
export const AClass: Story = { args: { state: stateOf(A_CLASS) } };
export const AfterTheGame: Story = { args: { state: stateOf({ ...IN_PLAY, phase: 'over' }) } };
export const Refused: Story = { args: { refusal: 'That person is not in the room.' } };
export const MovingToAnotherDevice: Story = { play: press('Move to another device') };
export const EndingTheGame: Story = { play: press('End the game') };
export const ClosingTheRoom: Story = { play: press('Close the room') };
