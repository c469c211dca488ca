import type { Meta, StoryObj } from '@storybook/html';
import { CardButton, CardRow } from '../../../../src/islands/play/dialogs/CardRow';
import type { CardRowProps } from '../../../../src/islands/play/dialogs/CardRow';
import { onParchment } from '../../themed';
import { hand } from './staged';

export default {
  title: 'islands/play/dialogs/CardRow',
  render: onParchment(CardRow),
  args: {
    label: 'You give',
    children: (resource) => (
      <CardButton
        resource={resource}
        caption={`${hand[resource]} in hand`}
        isRaised={resource === 'brick'}
        isHinted={resource === 'sheep'}
        badge={resource === 'wheat' ? '2:1' : undefined}
        whyNot={resource === 'ore' ? 'The bank has no ore.' : undefined}
      />
    ),
  },
} satisfies Meta<CardRowProps>;

type Story = StoryObj<CardRowProps>;

export const EveryLook: Story = {};
