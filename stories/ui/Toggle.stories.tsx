import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { Toggle } from '../../src/ui/Toggle';
import { mount } from '../mount';

type Props = ComponentProps<typeof Toggle>;

export default {
  title: 'ui/Toggle',
  render: mount<Props>(Toggle),
  args: { label: 'High contrast', isOn: true, onChange: fn() },
} satisfies Meta<Props>;

export const On: StoryObj<Props> = {};
export const Off: StoryObj<Props> = { args: { isOn: false } };
