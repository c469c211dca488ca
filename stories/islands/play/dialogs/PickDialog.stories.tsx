import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { PickDialog } from '../../../../src/islands/play/dialogs/PickDialog';
import { bank, docked, hand, mountStaged } from './staged';

type Props = ComponentProps<typeof PickDialog>;

export default {
  title: 'islands/play/dialogs/PickDialog',
  render: mountStaged(PickDialog),
  args: { ...docked, hand, bank, whyNot: () => undefined, onPick: fn() },
} satisfies Meta<Props>;

export const FromTheBank: StoryObj<Props> = {
  args: {
    source: 'bank',
    count: 2,
    whyNot: (resource) => (resource === 'wheat' ? 'The bank has no wheat.' : undefined),
  },
};
export const Monopoly: StoryObj<Props> = { args: { source: 'monopoly', onClose: fn() } };
