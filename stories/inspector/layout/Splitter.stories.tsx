import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { Splitter } from '../../../src/inspector/layout/Splitter';
import { inPanel } from '../sample';

type Props = ComponentProps<typeof Splitter>;

export default {
  title: 'inspector/layout/Splitter',
  render: inPanel<Props>(Splitter, '60px'),
  args: { label: 'Size of the panels', isSideBySide: false, share: 40, onResize: fn() },
} satisfies Meta<Props>;

export const Usual: StoryObj<Props> = {};
