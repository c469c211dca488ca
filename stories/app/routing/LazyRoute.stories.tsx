import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { LazyRoute } from '../../../src/app/routing/LazyRoute';
import { mount } from '../../mount';

type Props = ComponentProps<typeof LazyRoute>;

export default {
  title: 'app/routing/LazyRoute',
  render: mount<Props>(LazyRoute, 'stage'),
  args: { title: 'Charts', load: () => import('../../../src/inspector/gallery/page') },
} satisfies Meta<Props>;

export const AllCharts: StoryObj<Props> = {};
export const Unreachable: StoryObj<Props> = {
  args: { load: () => Promise.reject(new Error('The network is down.')) },
};
