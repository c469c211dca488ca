import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { GalleryRoute } from '../../../src/inspector/gallery/GalleryRoute';
import { mount } from '../../mount';

type Props = ComponentProps<typeof GalleryRoute>;

export default {
  title: 'inspector/gallery/GalleryRoute',
  render: mount<Props>(GalleryRoute, 'stage'),
  argTypes: { chartId: { control: 'text' } },
} satisfies Meta<Props>;

export const AllCharts: StoryObj<Props> = {};
