import type { Meta, StoryObj } from '@storybook/html';
import { fn, userEvent, within } from 'storybook/test';
import { witch } from '../../../machines/witch';
import RoomInspector from '../../../src/room/inspect/RoomInspector';
import type { RoomInspectorProps } from '../../../src/room/inspect/RoomInspector';
import { besideAGame } from '../../room';
import { IN_PLAY, stateOf, TWO_PEOPLE } from '../sample';

export default {
  title: 'room/inspect/RoomInspector',
  render: (args) => besideAGame(RoomInspector)({ ...args, game: witch }),
  args: { state: stateOf(IN_PLAY), onClose: fn() },
} satisfies Meta<RoomInspectorProps>;

type Story = StoryObj<RoomInspectorProps>;

export const InAGame: Story = {};
export const Gathering: Story = { args: { state: stateOf(TWO_PEOPLE) } };
export const TheSeatsView: Story = {
  play: async ({ canvasElement }) =>
    userEvent.click(await within(canvasElement).findByRole('tab', { name: 'Context' })),
};
