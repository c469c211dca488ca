import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { connectNames } from '../../../src/witch/play/connect';
import { NameList } from '../../../src/witch/play/NameList';
import type { NameListProps } from '../../../src/witch/play/NameList';
import { ASKING, inScene, MISNAMED, viewAfter } from '../sample';

export default {
  title: 'witch/play/NameList',
  render: inScene(NameList, '356px'),
  args: {
    names: connectNames(viewAfter(ASKING)),
    shown: [0, 1, 2, 3],
    hasClues: true,
    whyNot: (name) => (name === 0 ? 'Elphaba has been named.' : undefined),
    onPick: fn(),
    onPoint: fn(),
  },
} satisfies Meta<NameListProps>;

type Story = StoryObj<NameListProps>;

export const Misnamed: Story = { args: { names: connectNames(viewAfter(MISNAMED)) } };
export const Narrowed: Story = { args: { shown: [1, 2], favourite: 1 } };
