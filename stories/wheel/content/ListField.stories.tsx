import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ListField } from '../../../src/wheel/content/ListField';
import type { ListFieldProps } from '../../../src/wheel/content/ListField';
import { inDialog } from './drafts';

export default {
  title: 'wheel/content/ListField',
  render: inDialog(ListField, '28em'),
  args: { listId: null, onOpen: fn() },
} satisfies Meta<ListFieldProps>;

type Story = StoryObj<ListFieldProps>;

export const ShippedList: Story = {};
