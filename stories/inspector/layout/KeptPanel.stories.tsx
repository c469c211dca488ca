import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { KeptPanel } from '../../../src/inspector/layout/KeptPanel';
import { inPanel } from '../sample';

type Props = ComponentProps<typeof KeptPanel>;

export default {
  title: 'inspector/layout/KeptPanel',
  render: inPanel<Props>(KeptPanel),
  args: { isShown: true, children: 'What is typed here stays when another panel is shown.' },
} satisfies Meta<Props>;

export const Shown: StoryObj<Props> = {};
