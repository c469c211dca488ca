import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { OvertakenDialog } from '../../src/app/OvertakenDialog';
import { mount } from '../mount';

type Props = ComponentProps<typeof OvertakenDialog>;

export default {
  title: 'app/OvertakenDialog',
  render: mount<Props>(OvertakenDialog, 'stage'),
  args: { onTakeTheirs: fn(), onKeepOurs: fn() },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
