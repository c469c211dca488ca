import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { ConditionFields } from '../../../src/inspector/breakpoints/ConditionFields';
import { inPanel } from '../sample';

type Props = ComponentProps<typeof ConditionFields>;

export default {
  title: 'inspector/breakpoints/ConditionFields',
  render: inPanel<Props>(ConditionFields),
  args: { context: { seat: 0, money: [0, 600] }, onChange: fn() },
} satisfies Meta<Props>;

export const EveryTime: StoryObj<Props> = {};
