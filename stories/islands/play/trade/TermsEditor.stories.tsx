import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { cardsOf } from '../../../../machines/islands';
import { TermsEditor } from '../../../../src/islands/play/trade/TermsEditor';
import type { TermsEditorProps } from '../../../../src/islands/play/trade/TermsEditor';
import { onParchment } from '../../themed';
import { hand } from '../dialogs/staged';

export default {
  title: 'islands/play/trade/TermsEditor',
  render: onParchment(TermsEditor),
  args: {
    hand,
    terms: { give: cardsOf('wood', 2), take: cardsOf('brick') },
    onChange: fn(),
    onRefused: fn(),
  },
} satisfies Meta<TermsEditorProps>;

type Story = StoryObj<TermsEditorProps>;

export const WoodForBrick: Story = {};
