import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { TopBar } from '../../src/app/TopBar';
import { mount } from '../mount';

type Props = ComponentProps<typeof TopBar>;

export default {
  title: 'app/TopBar',
  render: mount<Props>(TopBar, 'stage'),
  args: { title: 'Fog Islands' },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
