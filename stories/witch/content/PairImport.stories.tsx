import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { PairImport } from '../../../src/witch/content/PairImport';
import type { PairImportProps } from '../../../src/witch/content/PairImport';
import { inScene } from '../sample';

export default {
  title: 'witch/content/PairImport',
  render: inScene(PairImport, '30em'),
  args: { onRead: fn(), onAdd: fn() },
} satisfies Meta<PairImportProps>;

type Story = StoryObj<PairImportProps>;

export const Usual: Story = {};
