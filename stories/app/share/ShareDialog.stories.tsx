import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { seedFromText } from '../../../machines/kit';
import ShareDialog from '../../../src/app/share/ShareDialog';
import type { ShareDialogProps } from '../../../src/app/share/ShareDialog';
import { mount } from '../../mount';

const contentOf = (length: number): number[] =>
  Array.from({ length }, (_, index) => seedFromText(`word ${index}`));

export default {
  title: 'app/share/ShareDialog',
  render: mount(ShareDialog),
  args: {
    game: 'wheel',
    name: 'Spelling',
    content: contentOf(30),
    onDownload: fn(),
    onClose: fn(),
  },
} satisfies Meta<ShareDialogProps>;

type Story = StoryObj<ShareDialogProps>;

export const Default: Story = {};
export const TooLargeForACode: Story = { args: { content: contentOf(600) } };
export const TooLargeForALink: Story = { args: { content: contentOf(6000) } };
