import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { EMPTY_DRAFT, EMPTY_WORD_DRAFT } from '../../../machines/witch';
import { ThemeSettings } from '../../../src/witch/content/ThemeSettings';
import type { ThemeSettingsProps } from '../../../src/witch/content/ThemeSettings';
import { inScene } from '../sample';

export default {
  title: 'witch/content/ThemeSettings',
  render: inScene(ThemeSettings),
  args: { draft: EMPTY_DRAFT, onChange: fn() },
} satisfies Meta<ThemeSettingsProps>;

type Story = StoryObj<ThemeSettingsProps>;

export const Pictures: Story = {};
export const Words: Story = { args: { draft: EMPTY_WORD_DRAFT } };
