import type { Meta, StoryObj } from '@storybook/html';
import { QrCode } from '../../src/ui/QrCode';
import type { QrCodeProps } from '../../src/ui/QrCode';
import { mount } from '../mount';

export default {
  title: 'ui/QrCode',
  render: mount<QrCodeProps>((props) => (
    <div style={{ 'max-width': '14rem' }}>
      <QrCode {...props} />
    </div>
  )),
  args: { text: 'https://rooms.example/#/room/K7PXC3', label: 'A QR code that opens this room' },
} satisfies Meta<QrCodeProps>;

type Story = StoryObj<QrCodeProps>;

export const ALink: Story = {};
