import type { Meta, StoryObj } from '@storybook/html';
import { Invitation } from '../../../src/room/invite/Invitation';
import type { InvitationProps } from '../../../src/room/invite/Invitation';
import { mount } from '../../mount';
import { CODE, LINK } from '../sample';

export default {
  title: 'room/invite/Invitation',
  render: mount<InvitationProps>((props) => (
    <div style={{ 'max-width': '26rem' }}>
      <Invitation {...props} />
    </div>
  )),
  args: { code: CODE, link: LINK, isLocked: false },
} satisfies Meta<InvitationProps>;

type Story = StoryObj<InvitationProps>;

export const Open: Story = {};
export const Locked: Story = { args: { isLocked: true } };
export const OnlyThisComputer: Story = { args: { link: `http://localhost:4173/#/room/${CODE}` } };
