import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { Themes } from '../../../src/witch/content/Themes';
import type { ThemesProps } from '../../../src/witch/content/Themes';
import { answerFetch } from '../../network';
import { inScene } from '../sample';

export default {
  title: 'witch/content/Themes',
  render: inScene(Themes),
  args: { current: 'witches', onPlay: fn(), onClose: fn() },
} satisfies Meta<ThemesProps>;

type Story = StoryObj<ThemesProps>;

export const Picker: Story = {};
export const Loading: Story = { beforeEach: answerFetch('themes/index.json', 'never') };
export const IndexMissing: Story = { beforeEach: answerFetch('themes/index.json', 'missing') };
