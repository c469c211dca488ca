import type { Meta, StoryObj } from '@storybook/html';
import { PairList } from '../../../src/witch/play/PairList';
import type { PairListProps } from '../../../src/witch/play/PairList';
import { inScene } from '../sample';

export default {
  title: 'witch/play/PairList',
  render: inScene(PairList),
  args: {
    label: 'Pairs found',
    pairs: [
      { name: 'dog', match: 'el perro', description: '' },
      { name: 'cat', match: 'el gato', description: '' },
    ],
  },
} satisfies Meta<PairListProps>;

type Story = StoryObj<PairListProps>;

export const Usual: Story = {};
