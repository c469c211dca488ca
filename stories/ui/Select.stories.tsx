import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { Select } from '../../src/ui/Select';
import type { SelectProps } from '../../src/ui/Select';
import { mount } from '../mount';

export default {
  title: 'ui/Select',
  render: mount(Select<string>),
  args: {
    label: 'Sheet',
    options: ['Week 1', 'Week 2'].map((value) => ({ value, label: value })),
    value: 'Week 2',
    onChange: fn(),
  },
} satisfies Meta<SelectProps<string>>;

export const Closed: StoryObj = {};
