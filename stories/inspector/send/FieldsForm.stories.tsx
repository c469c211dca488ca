import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { FieldsForm } from '../../../src/inspector/send/FieldsForm';
import { inPanel } from '../sample';

type Props = ComponentProps<typeof FieldsForm>;

export default {
  title: 'inspector/send/FieldsForm',
  render: inPanel<Props>(FieldsForm),
  args: {
    label: 'The event ADD',
    base: { type: 'ADD' },
    fields: [
      { name: 'item.name', choices: [] },
      { name: 'count', choices: [1, 2, 3] },
    ],
    submitLabel: 'Send',
    onSubmit: fn(),
    onCancel: fn(),
  },
} satisfies Meta<Props>;

export const TwoFields: StoryObj<Props> = {};
export const NoneKnown: StoryObj<Props> = { args: { fields: [] } };
