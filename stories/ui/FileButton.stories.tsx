import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { FileButton } from '../../src/ui/FileButton';
import { mount } from '../mount';

type Props = ComponentProps<typeof FileButton>;

export default {
  title: 'ui/FileButton',
  render: mount<Props>(FileButton),
  args: { label: 'Open a file', onFiles: fn() },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
