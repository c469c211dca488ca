import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { Tabs } from '../../src/ui/Tabs';
import { mount } from '../mount';

type Props = ComponentProps<typeof Tabs>;

export default {
  title: 'ui/Tabs',
  render: mount<Props>(Tabs),
  args: {
    label: 'Panels',
    names: ['Timeline', 'Context', 'Send'],
    chosen: 'Context',
    children: 'The chosen panel',
    onChoose: fn(),
  },
} satisfies Meta<Props>;

export const Usual: StoryObj<Props> = {};
