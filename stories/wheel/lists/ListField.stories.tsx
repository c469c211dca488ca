import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ListField } from '../../../src/wheel/lists/ListField';
import type { ListFieldProps } from '../../../src/wheel/lists/ListField';
import { inDialog } from './drafts';

export default {
  title: 'wheel/lists/ListField',
  render: inDialog(ListField, '28em'),
  args: { listId: null, onChange: fn() },
} satisfies Meta<ListFieldProps>;

type Story = StoryObj<ListFieldProps>;

export const ShippedList: Story = {};
