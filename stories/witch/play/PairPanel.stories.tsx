import type { Meta, StoryObj } from '@storybook/html';
import { PairPanel } from '../../../src/witch/play/PairPanel';
import type { PairPanelProps } from '../../../src/witch/play/PairPanel';
import { inScene } from '../sample';

export default {
  title: 'witch/play/PairPanel',
  render: inScene(PairPanel, '356px', '300px'),
  args: {
    turned: ['la vaca'],
    found: [
      { name: 'dog', match: 'el perro', description: '' },
      { name: 'cat', match: 'el gato', description: '' },
    ],
  },
} satisfies Meta<PairPanelProps>;

type Story = StoryObj<PairPanelProps>;

export const Usual: Story = {};
