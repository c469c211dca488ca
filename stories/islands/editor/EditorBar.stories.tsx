import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { EditorBar } from '../../../src/islands/editor/EditorBar';
import { mountThemed } from '../themed';

type Props = ComponentProps<typeof EditorBar>;

export default {
  title: 'islands/editor/EditorBar',
  render: mountThemed(EditorBar, { width: '100%' }),
  args: {
    name: '',
    isSaved: false,
    canUndo: true,
    canRedo: false,
    onCommand: fn(),
    onRefused: fn(),
  },
} satisfies Meta<Props>;

export const Ready: StoryObj<Props> = {};
export const Saved: StoryObj<Props> = { args: { isSaved: true } };
export const Unplayable: StoryObj<Props> = { args: { whyNot: 'Paint some land to begin.' } };
