import type { Meta, StoryObj } from '@storybook/html';
import { expect } from 'storybook/test';
import { COVERED } from '../../../machines/inspector';
import { idOf } from '../../../src/inspector/context/tree-rows';
import { ValueTree } from '../../../src/inspector/context/ValueTree';
import type { ValueTreeProps } from '../../../src/inspector/context/ValueTree';
import { inPanel } from '../sample';

export default {
  title: 'inspector/context/ValueTree',
  render: inPanel(ValueTree),
  args: {
    label: 'Context of wheel-round',
    value: { seat: 0, money: [1800, 0, 0], puzzle: { category: 'PHRASE', answer: COVERED } },
    changed: new Set([idOf(['money']), idOf(['money', '0'])]),
  },
  argTypes: { changed: { control: false } },
} satisfies Meta<ValueTreeProps>;

export const Closed: StoryObj<ValueTreeProps> = {};
export const Opened: StoryObj<ValueTreeProps> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('puzzle'));
    await userEvent.click(canvas.getByText('money'));
    await expect(canvas.getAllByRole('treeitem', { expanded: true })).toHaveLength(2);
  },
};
