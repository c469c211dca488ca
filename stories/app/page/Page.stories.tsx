import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { Page } from '../../../src/app/page/Page';
import { mount } from '../../mount';

type Props = ComponentProps<typeof Page>;

export default {
  title: 'app/page/Page',
  render: mount<Props>(Page, 'stage'),
  args: { title: 'Fog Islands', children: 'A route draws here.' },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
