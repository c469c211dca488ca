import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { AnswerKeys } from '../../../src/wheel/play/AnswerKeys';
import type { AnswerKeysProps } from '../../../src/wheel/play/AnswerKeys';
import { alphabetOf } from '../../../machines/wheel';
import { onSet } from '../scenes';

export default {
  title: 'wheel/play/AnswerKeys',
  render: onSet(AnswerKeys, '30em'),
  args: { alphabet: alphabetOf('pl'), field: fn() },
} satisfies Meta<AnswerKeysProps>;

type Story = StoryObj<AnswerKeysProps>;

export const Polish: Story = {};
export const Greek: Story = { args: { alphabet: alphabetOf('el') } };
