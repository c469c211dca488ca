import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { TextField } from '../../src/ui/TextField';
import type { TextFieldProps } from '../../src/ui/TextField';
import { mount } from '../mount';

export default {
  title: 'ui/TextField',
  render: mount<TextFieldProps>((props) => (
    <div style={{ 'max-width': '26rem' }}>
      <TextField {...props} />
    </div>
  )),
  args: {
    label: 'Answer',
    value: 'Better late than never',
    hint: 'A phrase',
    isRequired: false,
    isMasked: false,
    onInput: fn(),
  },
} satisfies Meta<TextFieldProps>;

type Story = StoryObj<TextFieldProps>;

export const Filled: Story = {};
export const RequiredAndEmpty: Story = { args: { value: '', isRequired: true } };
export const Masked: Story = { args: { isMasked: true } };
