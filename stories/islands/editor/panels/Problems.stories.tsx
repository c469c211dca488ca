import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { problemsOf } from '../../../../machines/islands';
import { Problems } from '../../../../src/islands/editor/panels/Problems';
import { onParchment } from '../../themed';
import { BEGUN } from '../drawings';

type Props = ComponentProps<typeof Problems>;

export default {
  title: 'islands/editor/panels/Problems',
  render: onParchment(Problems, '24em'),
  args: { problems: problemsOf(BEGUN), onRemedy: fn() },
} satisfies Meta<Props>;

export const Some: StoryObj<Props> = {};
export const None: StoryObj<Props> = { args: { problems: [] } };
