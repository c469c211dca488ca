import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ShareTheme } from '../../../src/witch/content/ShareTheme';
import type { ShareThemeProps } from '../../../src/witch/content/ShareTheme';
import { inScene } from '../sample';

export default {
  title: 'witch/content/ShareTheme',
  render: inScene(ShareTheme),
  args: {
    theme: { id: 'own.class', title: 'Class 3', characterCount: 12, faceUrls: [] },
    onDownload: fn(),
    onClose: fn(),
  },
} satisfies Meta<ShareThemeProps>;

type Story = StoryObj<ShareThemeProps>;

export const WithPictures: Story = {};
