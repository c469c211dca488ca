import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import ChartsPage from '../../../src/inspector/gallery/page';
import { mount } from '../../mount';

type Props = ComponentProps<typeof ChartsPage>;

export default {
  title: 'inspector/gallery/page',
  render: mount<Props>(ChartsPage, 'stage'),
  args: { title: 'Charts' },
} satisfies Meta<Props>;

export const OneChart: StoryObj<Props> = { args: { part: 'lobby' } };
