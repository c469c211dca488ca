import type { Meta, StoryObj } from '@storybook/html';
import { fn, userEvent, within } from 'storybook/test';
import InviteDialog from '../../../src/room/invite/InviteDialog';
import type { InviteDialogProps } from '../../../src/room/invite/InviteDialog';
import { mount } from '../../mount';
import { hostsRooms, noServer, refusing, roomServer, silence } from '../server';

async function giveName({ canvasElement }: { canvasElement: HTMLElement }): Promise<void> {
  await userEvent.type(await within(canvasElement).findByLabelText('Your name'), 'Ada{Enter}');
}

export default {
  title: 'room/invite/InviteDialog',
  render: mount(InviteDialog),
  args: { game: 'witch', plan: async () => ({ plan: null }), onClose: fn() },
} satisfies Meta<InviteDialogProps>;

type Story = StoryObj<InviteDialogProps>;

export const Looking: Story = { beforeEach: roomServer({ GET: silence }) };
export const NeedingAServer: Story = { beforeEach: roomServer({ GET: noServer }) };
export const Naming: Story = { beforeEach: roomServer({ GET: hostsRooms }) };
export const Opening: Story = {
  beforeEach: roomServer({ GET: hostsRooms, POST: silence }),
  play: giveName,
};
export const Refused: Story = {
  beforeEach: roomServer({ GET: hostsRooms, POST: refusing({ code: 'tooManyNewRooms' }) }),
  play: giveName,
};
