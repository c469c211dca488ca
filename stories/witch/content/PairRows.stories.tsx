import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { PairRows } from '../../../src/witch/content/PairRows';
import type { PairRowsProps } from '../../../src/witch/content/PairRows';
import { inScene } from '../sample';

export default {
  title: 'witch/content/PairRows',
  render: inScene(PairRows, '30em'),
  args: {
    rows: [
      { left: 'dog', right: 'el perro' },
      { left: 'hound', right: 'el perro' },
      { left: 'cat', right: '', line: 3 },
    ],
    onChange: fn(),
  },
} satisfies Meta<PairRowsProps>;

type Story = StoryObj<PairRowsProps>;

export const Usual: Story = {};
