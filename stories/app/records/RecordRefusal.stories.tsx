import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { RecordRefusal } from '../../../src/app/records/RecordRefusal';
import { mount } from '../../mount';

type Props = ComponentProps<typeof RecordRefusal>;

export default {
  title: 'app/records/RecordRefusal',
  render: mount<Props>(RecordRefusal),
  args: { backTo: 'the records', onClose: fn() },
} satisfies Meta<Props>;

export const CutShort: StoryObj<Props> = {
  args: {
    problem: {
      file: 'wheel-7.json',
      causes: ['it is not valid JSON (Unexpected end of JSON input); it seems to be cut short'],
    },
  },
};
export const IllegalMove: StoryObj<Props> = {
  args: {
    problem: {
      file: 'witch-7.json',
      causes: ['moves[1]: FLIP is illegal here. That tile is face up.'],
    },
  },
};
