import type { Meta, StoryObj } from '@storybook/html';
import { LinkField } from '../../src/ui/LinkField';
import type { LinkFieldProps } from '../../src/ui/LinkField';
import { mount } from '../mount';

export default {
  title: 'ui/LinkField',
  render: mount<LinkFieldProps>((props) => (
    <div style={{ 'max-width': '26rem' }}>
      <LinkField {...props} />
    </div>
  )),
  args: { label: 'Link to this room', link: 'https://rooms.example/#/room/K7PXC3' },
} satisfies Meta<LinkFieldProps>;

type Story = StoryObj<LinkFieldProps>;

export const ALink: Story = {};
