import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { Loading } from '../../src/ui/Loading';
import { mount } from '../mount';

type Props = ComponentProps<typeof Loading>;

export default {
  title: 'ui/Loading',
  render: mount<Props>(Loading, 'stage'),
  args: { label: 'Setting up…' },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
