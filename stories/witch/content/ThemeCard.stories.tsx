import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ThemeCard } from '../../../src/witch/content/ThemeCard';
import type { ThemeCardProps } from '../../../src/witch/content/ThemeCard';
import { inScene, portraitUrl } from '../sample';

const theme = {
  id: 'coven',
  title: 'The coven',
  characterCount: 3,
  faceUrls: [0, 1, 2].map((pair) => portraitUrl(pair)),
};

export default {
  title: 'witch/content/ThemeCard',
  render: inScene(ThemeCard, '20em'),
  args: {
    theme,
    isCurrent: false,
    isOwn: false,
    onPlay: fn(),
    onEdit: fn(),
    onExport: fn(),
    onDelete: fn(),
  },
} satisfies Meta<ThemeCardProps>;

type Story = StoryObj<ThemeCardProps>;

export const Playing: Story = { args: { isCurrent: true } };
export const Own: Story = { args: { isOwn: true } };
export const Unreadable: Story = {
  args: {
    isOwn: true,
    theme: { ...theme, faceUrls: [], fault: 'It is stored in format 2, and this game reads 1.' },
  },
};
