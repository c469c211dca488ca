import type { Meta, StoryObj } from '@storybook/html';
import { Envelope } from '../../../src/wheel/show/Envelope';
import type { EnvelopeProps } from '../../../src/wheel/show/Envelope';
import { onSet } from '../scenes';

export default {
  title: 'wheel/show/Envelope',
  render: onSet(Envelope, '9em'),
} satisfies Meta<EnvelopeProps>;

type Story = StoryObj<EnvelopeProps>;

export const Sealed: Story = {};
export const Opened: Story = { args: { prize: 100_000 } };
