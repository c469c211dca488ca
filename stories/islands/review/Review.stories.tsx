import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import Review from '../../../src/islands/review/Review';
import { mount } from '../../mount';
import { record } from './sample';

type Props = ComponentProps<typeof Review>;

export default {
  title: 'islands/review/Review',
  render: mount(Review, 'stage'),
  args: { record, onPlayOn: fn(), onClose: fn() },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
