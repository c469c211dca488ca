import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { mountStaged } from '../dialogs/staged';
import { viewAfter } from '../sample';
import RulesDialog from '../../../../src/islands/play/learning/RulesDialog';

type Props = ComponentProps<typeof RulesDialog>;

export default {
  title: 'islands/play/learning/RulesDialog',
  render: mountStaged(RulesDialog),
  args: { view: viewAfter(0), areTipsOn: true, onTips: fn(), onClose: fn() },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const WithShips: Story = {};
