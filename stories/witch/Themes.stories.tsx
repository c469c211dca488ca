import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { Themes } from '../../src/witch/themes/Themes';
import type { ThemesProps } from '../../src/witch/themes/Themes';
import { inScene } from './sample';

export default {
  title: 'witch/Themes',
  render: inScene(Themes),
  args: { current: 'witches', onPlay: fn(), onClose: fn() },
} satisfies Meta<ThemesProps>;

export const Picker: StoryObj<ThemesProps> = {};
